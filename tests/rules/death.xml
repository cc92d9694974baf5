<?xml version="1.0" encoding="UTF-8"?>
<!-- Dying, Died and Killed. -->
<Content>
  <Item id="t-reaper" name="Reaper" slot="weapon">
    <Skills><Skill on="Killed"><Gold bonus="10"/></Skill></Skills>
  </Item>
  <Monster id="t-bomb" name="Bomb" extends="x-post">
    <Skills>
      <Skill on="Died"><Damage bonus="30"/><Damage bonus="5" target="adjacent"/><Heal bonus="50"/></Skill>
      <Skill on="Hurt"><Damage bonus="1"/></Skill>
    </Skills>
  </Monster>
  <Scenario id="the-dead-hear-died-and-finish-answering-it">
    <Map>#@a#</Map>
    <Hero items="t-reaper"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-bomb" health="10"/>
    <Do>east</Do>
    <Expect health="65" gold="10"/>
    <Expect who="a" alive="false" health="0"/>
  </Scenario>

  <Scenario id="died-comes-before-killed-which-the-dead-do-not-hear">
    <Map>#@a#</Map>
    <Hero items="t-reaper" health="30"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-bomb" health="10"/>
    <Do>east</Do>
    <Expect alive="false" gold="0"/>
    <Expect who="a" alive="false"/>
  </Scenario>

  <Item id="t-last-word" name="Last Word" slot="ring">
    <Skills><Skill on="Hit"><Gold bonus="-9999"/><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="killed-comes-before-hit">
    <Map>#@a#</Map>
    <Hero items="t-reaper t-last-word"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="10"/>
    <Do>east</Do>
    <Expect gold="1"/>
  </Scenario>

  <Item id="t-stubborn" name="Stubborn" slot="amulet">
    <Skills>
      <Skill on="Dying" uses="1"><Cancel/><Heal bonus="4"/></Skill>
      <Skill on="Hurt"><Gold bonus="100%"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-cancelled-death-leaves-one-at-once-and-hurt-counts-all-that-was-lost">
    <Map>#@a#</Map>
    <Hero items="t-stubborn" health="7"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>wait</Do>
    <Expect health="5" gold="7"/>
    <Do>wait</Do>
    <Expect alive="false" health="0" gold="7"/>
  </Scenario>

  <Item id="t-too-late" name="Too Late" slot="amulet">
    <Skills>
      <Skill on="Dying"><Heal bonus="50"/><Gold bonus="1"/><Damage bonus="5" target="self"/></Skill>
      <Skill on="Died"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="nothing-heals-or-harms-a-creature-at-zero">
    <Map>#@a#</Map>
    <Hero items="t-too-late" health="5"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>wait</Do>
    <Expect alive="false" gold="11"/>
  </Scenario>

  <Item id="t-early" name="Early" slot="amulet">
    <Skills><Skill on="Dying"><Heal bonus="50"/><Cancel/></Skill></Skills>
  </Item>
  <Scenario id="healing-before-the-cancel-is-lost">
    <Map>#@a#</Map>
    <Hero items="t-early" health="5"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>wait</Do>
    <Expect health="1"/>
  </Scenario>

  <Item id="t-life" name="Life" slot="amulet">
    <Skills><Skill on="Dying" uses="1"><Cancel/><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Item id="t-spare-life" name="Spare Life" slot="ring">
    <Skills><Skill on="Dying" uses="1"><Cancel/><Gold bonus="10"/></Skill></Skills>
  </Item>
  <Scenario id="one-death-spends-one-revive">
    <Map>#@a#</Map>
    <Hero items="t-life t-spare-life" health="5"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>wait</Do>
    <Expect gold="1"/>
    <Do>wait</Do>
    <Expect gold="11" health="1"/>
    <Do>wait</Do>
    <Expect alive="false"/>
  </Scenario>

  <Monster id="t-lich" name="Lich" extends="x-post">
    <Skills>
      <Skill on="Dying" uses="1"><Cancel/></Skill>
      <Skill on="Hurt"><Damage bonus="100%"/></Skill>
    </Skills>
  </Monster>
  <Scenario id="a-cancelled-death-is-no-kill">
    <Map>#@a#</Map>
    <Hero items="t-reaper t-tally"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-lich" health="6"/>
    <Do>east</Do>
    <Expect gold="6" health="94"/>
    <Expect who="a" health="1"/>
    <Do>east</Do>
    <Expect gold="17"/>
    <Expect who="a" alive="false"/>
  </Scenario>

  <Item id="t-tally" name="Tally" slot="ring">
    <Skills><Skill on="Hit"><Gold bonus="100%"/></Skill></Skills>
  </Item>
  <Item id="t-overkill" name="Overkill" slot="weapon">
    <Skills>
      <Skill on="Attacking"><Damage bonus="100"/><Damage bonus="100"/><Gold bonus="1"/></Skill>
      <Skill on="Killed"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="two-lethal-effects-give-one-death">
    <Map>#@a#</Map>
    <Hero items="t-overkill"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-bomb"/>
    <Do>east</Do>
    <Expect gold="11" health="65"/>
  </Scenario>

  <Item id="t-pact" name="Pact" slot="weapon">
    <Skills>
      <Skill on="Waited"><Gold bonus="1"/><Damage bonus="100" target="self"/><Gold bonus="10"/></Skill>
      <Skill on="Waited Killed Hurt"><Gold bonus="100"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-skill-whose-owner-dies-drops-the-rest">
    <Map>#@#</Map>
    <Hero items="t-pact"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect alive="false" gold="1"/>
  </Scenario>

  <Item id="t-scourge" name="Scourge" slot="body">
    <Skills>
      <Skill on="Waited"><Damage bonus="5" target="self"/></Skill>
      <Skill on="Hurt"><Thorns bonus="20"/><Gold bonus="100%"/></Skill>
    </Skills>
  </Item>
  <Scenario id="harm-from-oneself-has-no-source">
    <Map>#@#</Map>
    <Hero items="t-scourge"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect health="95" gold="5"/>
  </Scenario>

  <Item id="t-grudge" name="Grudge" slot="body">
    <Skills>
      <Skill on="Hurt"><Damage bonus="5"/><Heal bonus="5" target="other"/><Gold bonus="1"/></Skill>
      <Skill on="Killed"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="an-effect-on-a-dead-source-does-nothing">
    <Map>#@a#</Map>
    <Hero items="t-grudge"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-bomb" health="10"/>
    <Do>east</Do>
    <Expect gold="12" health="65"/>
    <Expect who="a" health="0"/>
  </Scenario>

  <Monster id="t-gloater" name="Gloater" extends="x-brute">
    <Skills><Skill on="Killed"><Heal bonus="20"/></Skill></Skills>
  </Monster>
  <Scenario id="monsters-hear-killed-and-then-the-run-is-over">
    <Map>#a@b#</Map>
    <Hero health="5"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-gloater" health="50"/>
    <Place at="b" monster="t-troll" health="50"/>
    <Do>wait</Do>
    <Expect alive="false"/>
    <Expect who="a" health="70"/>
    <Expect who="b" health="50"/>
  </Scenario>

  <Item id="t-spite" name="Spite" slot="amulet">
    <Skills>
      <Skill on="Dying"><Cancel/><Damage bonus="1"/></Skill>
      <Skill on="Died"><Gold bonus="1"/></Skill>
      <Skill on="Hurt"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Monster id="t-spiny-brute" name="Spiny Brute" extends="x-brute">
    <Skills><Skill on="Hurt"><Thorns bonus="3"/></Skill></Skills>
  </Monster>
  <Scenario id="a-running-revive-cannot-stop-a-second-death">
    <Map>#@a#</Map>
    <Hero items="t-spite" health="3"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-spiny-brute"/>
    <Do>wait</Do>
    <Expect alive="false" gold="1"/>
  </Scenario>

  <Item id="t-sapper" name="Sapper" slot="weapon">
    <Skills><Skill on="Hit"><Damage bonus="50"/><Cripple/></Skill></Skills>
  </Item>
  <Scenario id="leftover-effects-do-not-pass-to-the-next-on-the-tile">
    <Map>#@ab#</Map>
    <Hero items="t-sapper"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="10"/>
    <Place at="b" monster="x-brute"/>
    <Do>east</Do>
    <Expect who="b" health="100"/>
    <Do>wait</Do>
    <Expect health="90"/>
  </Scenario>
</Content>
