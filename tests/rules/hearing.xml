<?xml version="1.0" encoding="UTF-8"?>
<!-- Which skills fire, and in what order. -->
<Content>
  <Item id="t-link-weapon" name="Link Weapon" slot="weapon">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="0"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-offhand" name="Link Offhand" slot="offhand">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="1"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-head" name="Link Head" slot="head">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="2"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-body" name="Link Body" slot="body">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="3"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-hands" name="Link Hands" slot="hands">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="4"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-feet" name="Link Feet" slot="feet">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="5"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-cloak" name="Link Cloak" slot="cloak">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="6"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-amulet" name="Link Amulet" slot="amulet">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="7"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-ring" name="Link Ring" slot="ring">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="8"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-link-charm" name="Link Charm" slot="charm">
    <Skills><Skill on="Waited"><If><GoldAtLeast amount="9"/></If><Gold bonus="1"/></Skill></Skills>
  </Item>
  <!-- Each pays only if all before it have. -->
  <Scenario id="items-hear-in-slot-order">
    <Map>#@#</Map>
    <Hero items="t-link-charm t-link-ring t-link-amulet t-link-cloak t-link-feet t-link-hands t-link-body t-link-head t-link-offhand t-link-weapon"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect gold="10"/>
  </Scenario>

  <Item id="t-list" name="List" slot="ring">
    <Skills>
      <Skill on="Waited"><Gold bonus="5"/><Gold bonus="-9"/><Gold bonus="2"/></Skill>
      <Skill on="Waited"><Gold bonus="-1"/></Skill>
      <Skill on="Waited"><Gold bonus="-3"/><Gold bonus="4"/></Skill>
    </Skills>
  </Item>
  <Scenario id="skills-and-effects-run-as-written-and-the-purse-stops-at-zero">
    <Map>#@#</Map>
    <Hero items="t-list"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect gold="4"/>
  </Scenario>

  <Item id="t-eye" name="Eye" slot="ring">
    <Skills><Skill on="Attacking Hit Killed"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="an-event-is-raised-on-one-creature">
    <Map>#@a#</Map>
    <Hero items="t-eye"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>wait</Do>
    <Expect gold="0"/>
  </Scenario>

  <Monster id="t-miser" name="Miser" extends="x-post">
    <Skills><Skill on="Hurt"><Gold bonus="50"/></Skill></Skills>
  </Monster>
  <Scenario id="a-monsters-gold-goes-nowhere">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-miser"/>
    <Do>east</Do>
    <Expect gold="0"/>
  </Scenario>

  <Item id="t-herald" name="Herald" slot="ring">
    <Skills>
      <Skill on="RunStarted"><Gold bonus="1"/></Skill>
      <Skill on="NextDungeonReached"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="run-started-is-for-the-first-floor-and-next-dungeon-for-the-rest">
    <Map>#@>#</Map>
    <Hero items="t-herald"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Expect gold="1"/>
    <Do>east</Do>
    <Do>descend</Do>
    <Expect gold="11" floor="2"/>
  </Scenario>

  <Scenario id="an-item-found-later-misses-run-started">
    <Map>#@#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-herald"/>
    <Do>take</Do>
    <Expect gold="0"/>
  </Scenario>

  <Item id="t-toll" name="Toll" slot="feet">
    <Skills>
      <Skill on="Moved"><Gold bonus="-9999"/><Gold bonus="1"/></Skill>
      <Skill on="Pickup"><If><GoldAtLeast amount="4"/></If><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="moved-then-the-pickups-effects-then-pickup">
    <Map>#@a#</Map>
    <Hero items="t-toll"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-gift"/>
    <Do>east</Do>
    <Expect gold="14"/>
  </Scenario>

  <Item id="t-stroll" name="Stroll" slot="feet">
    <Skills>
      <Skill on="Moved"><Gold bonus="1"/></Skill>
      <Skill on="Waited"><Gold bonus="10"/></Skill>
      <Skill on="OpenChest"><Gold bonus="100"/></Skill>
      <Skill on="Pickup"><Gold bonus="1000"/></Skill>
    </Skills>
  </Item>
  <Scenario id="attacking-opening-and-taking-are-not-moves-or-pickups">
    <Map>#a@b#</Map>
    <Hero items="t-stroll"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" chest="x-crate"/>
    <Place at="@" item="t-pebble"/>
    <Do>west</Do>
    <Do>take</Do>
    <Expect gold="0"/>
    <Do>east</Do>
    <Expect gold="100"/>
    <Do>east</Do>
    <Expect gold="101"/>
  </Scenario>

  <Scenario id="a-pickup-is-used-up">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-gift"/>
    <Do>east</Do>
    <Do>west</Do>
    <Do>east</Do>
    <Expect gold="3"/>
  </Scenario>

  <Scenario id="monsters-leave-pickups-alone">
    <Map>#@ab#</Map>
    <Hero health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="x-tonic"/>
    <Place at="b" monster="t-gnat" health="10"/>
    <Do>wait</Do>
    <Expect who="b" health="10"/>
    <Do>east</Do>
    <Do>east</Do>
    <Expect health="55"/>
  </Scenario>

  <Pickup id="t-venom" name="Venom"><Damage bonus="7"/><Heal bonus="2"/></Pickup>
  <Scenario id="in-a-pickup-the-hero-is-both-self-and-other">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-venom"/>
    <Do>east</Do>
    <Expect health="95"/>
  </Scenario>

  <Scenario id="a-lethal-pickup-raises-no-pickup">
    <Map>#@a#</Map>
    <Hero items="t-stroll" health="7"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-venom"/>
    <Do>east</Do>
    <Expect alive="false" gold="1"/>
  </Scenario>

  <Item id="t-thrice" name="Thrice" slot="body">
    <Skills><Skill on="Waited" uses="3"><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="a-dropped-item-keeps-its-uses">
    <Map>#@#</Map>
    <Hero items="t-thrice"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="@" item="t-pebble"/>
    <Do times="2">wait</Do>
    <Do>take</Do>
    <Do>wait</Do>
    <Expect gold="2"/>
    <Do>take</Do>
    <Do times="3">wait</Do>
    <Expect gold="3"/>
  </Scenario>

  <Scenario id="uses-last-for-the-run">
    <Map>#@>#</Map>
    <Hero items="t-thrice"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do times="2">wait</Do>
    <Do>east</Do>
    <Do>descend</Do>
    <Do times="2">wait</Do>
    <Expect gold="3"/>
  </Scenario>

  <Item id="t-reserve" name="Reserve" slot="ring">
    <Skills>
      <Skill on="Waited Moved" uses="1"><If><HealthBelow share="50%"/></If><Gold bonus="1"/></Skill>
      <Skill on="Waited" uses="0"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="an-unmet-condition-spends-no-use">
    <Map>#@a#</Map>
    <Hero items="t-reserve" health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="t-tack"/>
    <Do>wait</Do>
    <Do>east</Do>
    <Expect gold="0"/>
    <Do>wait</Do>
    <Do>west</Do>
    <Expect gold="1"/>
  </Scenario>

  <Monster id="t-stinger" name="Stinger" extends="x-post">
    <Skills><Skill on="Hurt" uses="1"><Thorns bonus="3"/></Skill></Skills>
  </Monster>
  <Scenario id="each-monster-has-its-own-uses">
    <Map>#a@b#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-stinger"/>
    <Place at="b" monster="t-stinger"/>
    <Do times="2">east</Do>
    <Do times="2">west</Do>
    <Expect health="94"/>
  </Scenario>

  <Item id="t-nova" name="Nova" slot="ring">
    <Skills><Skill on="Waited"><Damage bonus="10" target="adjacent"/></Skill></Skills>
  </Item>
  <Scenario id="adjacent-is-the-four-sides">
    <Map>
      eaf
      b@c
      gdh
    </Map>
    <Hero items="t-nova"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Place at="d" monster="x-post"/>
    <Place at="e" monster="x-post"/>
    <Place at="f" monster="x-post"/>
    <Place at="g" monster="x-post"/>
    <Place at="h" monster="x-post"/>
    <Do>wait</Do>
    <Expect who="a" health="90"/>
    <Expect who="b" health="90"/>
    <Expect who="c" health="90"/>
    <Expect who="d" health="90"/>
    <Expect who="e" health="100"/>
    <Expect who="h" health="100"/>
    <Expect health="100"/>
  </Scenario>

  <Monster id="t-medic" name="Medic" extends="x-post">
    <Skills><Skill on="Hurt"><Heal bonus="50" target="other"/></Skill></Skills>
  </Monster>
  <Scenario id="adjacent-goes-oldest-first">
    <Map>#a@b#</Map>
    <Hero items="t-nova"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-medic"/>
    <Place at="b" monster="x-briar"/>
    <Do>wait</Do>
    <Expect health="97"/>
  </Scenario>

  <Scenario id="adjacent-goes-by-age-not-by-side">
    <Map>#a@b#</Map>
    <Hero items="t-nova"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="b" monster="x-briar"/>
    <Place at="a" monster="t-medic"/>
    <Do>wait</Do>
    <Expect health="100"/>
  </Scenario>

  <Scenario id="a-monsters-adjacent-spares-other-monsters">
    <Map>#@ab#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-bomb" health="10"/>
    <Place at="b" monster="x-post"/>
    <Do>east</Do>
    <Expect who="b" health="100"/>
  </Scenario>

  <Item id="t-nested" name="Nested" slot="ring">
    <Skills><Skill on="Waited"><Damage bonus="10" target="adjacent"/><Heal bonus="50"/></Skill></Skills>
  </Item>
  <Scenario id="events-resolve-depth-first">
    <Map>#@a#</Map>
    <Hero items="t-nested"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-briar"/>
    <Do>wait</Do>
    <Expect health="100"/>
  </Scenario>

  <Event id="TRelay"/>
  <Item id="t-relay" name="Relay" slot="weapon">
    <Skills>
      <Skill on="Hit Waited"><Raise event="TRelay"/></Skill>
      <Skill on="TRelay"><Damage bonus="50%"/><Gold bonus="100%"/><Gold bonus="100"/><Raise event="TRelay"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-declared-event-passes-on-other-and-amount">
    <Map>#@a#</Map>
    <Hero items="t-relay"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>east</Do>
    <Expect gold="110"/>
    <Expect who="a" health="85"/>
  </Scenario>

  <Scenario id="a-missing-other-or-amount-does-nothing">
    <Map>#@a#</Map>
    <Hero items="t-relay"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>wait</Do>
    <Expect gold="100"/>
    <Expect who="a" health="100"/>
  </Scenario>

  <Monster id="t-listener" name="Listener" extends="x-post">
    <Skills><Skill on="TRelay"><Damage bonus="50" target="adjacent"/></Skill></Skills>
  </Monster>
  <Scenario id="a-declared-event-is-raised-on-the-owner-alone">
    <Map>#@a#</Map>
    <Hero items="t-relay"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-listener"/>
    <Do>east</Do>
    <Expect health="100"/>
  </Scenario>

  <Item id="t-font" name="Font" slot="ring">
    <Skills><Skill on="Healed"><Heal bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="a-running-skill-does-not-hear-itself">
    <Map>#@a#</Map>
    <Hero items="t-font" health="50"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" pickup="x-tonic"/>
    <Do>east</Do>
    <Expect health="56"/>
  </Scenario>
</Content>
