<?xml version="1.0" encoding="UTF-8"?>
<!-- Statuses: turns, stacks, cures, controls and resolve. -->
<Content>
  <Status id="x-venom" name="Venom" turns="3" stacks="3">
    <Skills><Skill on="TurnStarted"><Damage bonus="1 per stack" target="self"/></Skill></Skills>
  </Status>
  <Monster id="x-idler" name="Idler" keeps="0" notice="0">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Item id="x-fang" name="Fang" slot="ring">
    <Skills><Skill on="Hit"><Afflict status="x-venom"/></Skill></Skills>
  </Item>
  <Scenario id="a-status-lasts-its-turns">
    <Map>#@a#</Map>
    <Hero items="x-fang"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>east</Do>
    <Expect who="a" health="89" status="x-venom" stacks="1"/>
    <Do times="2">wait</Do>
    <Expect who="a" health="87" status="x-venom" stacks="0"/>
    <Do>wait</Do>
    <Expect who="a" health="87"/>
  </Scenario>
  <Scenario id="stacks-stop-at-the-most-and-renew-the-turns">
    <Map>#@a#</Map>
    <Hero items="x-fang"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do times="4">east</Do>
    <Expect who="a" health="51" status="x-venom" stacks="3"/>
    <Do times="3">wait</Do>
    <Expect who="a" health="45" status="x-venom" stacks="0"/>
  </Scenario>

  <Status id="x-might" name="Might" harmful="false" turns="2" stacks="5">
    <Attributes><Attack>5</Attack></Attributes>
  </Status>
  <Item id="x-tonic-ring" name="Tonic Ring" slot="ring">
    <Skills><Skill on="Used"><Afflict status="x-might" stacks="3" target="self"/></Skill></Skills>
  </Item>
  <Scenario id="attributes-count-once-and-for-whole-turns">
    <Map>#@#</Map>
    <Hero items="x-tonic-ring"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>use</Do>
    <Expect attack="15" status="x-might" stacks="3"/>
    <Do>wait</Do>
    <Expect attack="15"/>
    <Do>wait</Do>
    <Expect attack="10"/>
  </Scenario>
  <Scenario id="statuses-end-with-the-floor">
    <Map>#@>#</Map>
    <Hero items="x-tonic-ring"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>use</Do>
    <Do>east</Do>
    <Expect attack="15"/>
    <Do>descend</Do>
    <Expect floor="2" attack="10"/>
  </Scenario>

  <Status id="x-fuse" name="Fuse" turns="2">
    <Skills><Skill on="Expired"><Damage bonus="7" target="self"/></Skill></Skills>
  </Status>
  <Item id="x-bomb" name="Bomb" slot="ring">
    <Skills>
      <Skill on="Used"><Afflict status="x-fuse" target="self"/><Afflict status="x-might" target="self"/></Skill>
      <Skill on="Waited"><If><HealthBelow share="50%"/></If><Cure/></Skill>
      <Skill on="Expired"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Scenario id="expired-is-heard-only-by-its-status">
    <Map>#@#</Map>
    <Hero items="x-bomb"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>use</Do>
    <Do>wait</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="93" gold="0"/>
  </Scenario>
  <Scenario id="a-cure-ends-harm-without-expired">
    <Map>#@#</Map>
    <Hero items="x-bomb" health="20"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>use</Do>
    <Do>wait</Do>
    <Expect status="x-fuse" stacks="0" attack="15"/>
    <Do>wait</Do>
    <Expect health="20"/>
  </Scenario>

  <Status id="x-ward" name="Ward" harmful="false" stacks="99">
    <Skills><Skill on="TakingDamage"><Absorb/></Skill></Skills>
  </Status>
  <Item id="x-warder" name="Warder" slot="ring">
    <Skills><Skill on="Used"><Afflict status="x-ward" stacks="14" target="self"/></Skill></Skills>
  </Item>
  <Scenario id="a-shield-absorbs-and-ends-with-its-last-stack">
    <Map>#@a#</Map>
    <Hero items="x-warder"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do>use</Do>
    <Expect health="100" status="x-ward" stacks="4"/>
    <Do>wait</Do>
    <Expect health="94" status="x-ward" stacks="0"/>
  </Scenario>

  <Item id="x-gloat" name="Gloat" slot="ring">
    <Skills>
      <Skill on="Hit"><Afflict status="x-venom"/><Afflict status="x-might"/></Skill>
      <Skill on="Inflicted"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Monster id="x-spiteful" name="Spiteful" mind="still">
    <Attributes><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Afflicted"><Damage bonus="2"/></Skill></Skills>
  </Monster>
  <Scenario id="only-harmful-statuses-raise-inflicted-and-afflicted">
    <Map>#@a#</Map>
    <Hero items="x-gloat"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-spiteful"/>
    <Do>east</Do>
    <Expect gold="1" health="98"/>
  </Scenario>

  <Item id="x-exploit" name="Exploit" slot="ring">
    <Skills>
      <Skill on="Hit"><Afflict status="x-venom"/></Skill>
      <Skill on="Attacking"><If><Has status="x-venom" who="other" stacks="2-99"/></If><Gold bonus="10 per x-venom on other"/></Skill>
    </Skills>
  </Item>
  <Scenario id="has-counts-stacks">
    <Map>#@a#</Map>
    <Hero items="x-exploit"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do times="2">east</Do>
    <Expect gold="0"/>
    <Do>east</Do>
    <Expect gold="20"/>
  </Scenario>

  <Status id="x-stun" name="Stun" control="stun" turns="2"/>
  <Item id="x-stun-wand" name="Stun Wand" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Afflict status="x-stun"/></Skill></Skills>
  </Item>
  <Scenario id="a-stun-loses-turns">
    <Map>#@a#</Map>
    <Hero items="x-stun-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do at="a">use</Do>
    <Do>wait</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="90"/>
  </Scenario>

  <Monster id="x-basilisk" name="Basilisk">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Hit"><Afflict status="x-stun" turns="99"/></Skill></Skills>
  </Monster>
  <Scenario id="the-hero-loses-two-turns-in-a-row-at-most">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-basilisk"/>
    <Do>wait</Do>
    <Expect health="97"/>
    <Do>east</Do>
    <Expect who="a" health="90"/>
  </Scenario>

  <Status id="x-root" name="Root" control="root" turns="2"/>
  <Item id="x-root-wand" name="Root Wand" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Afflict status="x-root"/></Skill></Skills>
  </Item>
  <Scenario id="the-rooted-cannot-walk">
    <Map>#@..a#</Map>
    <Hero items="x-root-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do at="a">use</Do>
    <Do>wait</Do>
    <Expect who="a" at="a"/>
    <Do>wait</Do>
    <Expect who="a" distance="2"/>
  </Scenario>
  <Scenario id="the-rooted-still-strike">
    <Map>#@a#</Map>
    <Hero items="x-root-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do at="a">use</Do>
    <Expect health="90"/>
  </Scenario>

  <Status id="x-fear" name="Fear" control="fear" turns="2"/>
  <Item id="x-fear-wand" name="Fear Wand" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Afflict status="x-fear"/></Skill></Skills>
  </Item>
  <Scenario id="the-afraid-flee-and-come-back">
    <Map>#@a....#</Map>
    <Hero items="x-fear-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do at="a">use</Do>
    <Do>wait</Do>
    <Expect who="a" distance="3"/>
    <Do times="2">wait</Do>
    <Expect who="a" distance="1"/>
    <Expect health="100"/>
  </Scenario>

  <Monster id="x-spitter" name="Spitter">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Used"><Aim shape="bolt"/><Damage bonus="30"/></Skill></Skills>
  </Monster>
  <Scenario id="the-afraid-attack-with-nothing-even-when-cornered">
    <Map>#@a#</Map>
    <Hero items="x-fear-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-spitter"/>
    <Do at="a">use</Do>
    <Do>wait</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="70"/>
  </Scenario>

  <Status id="x-charm" name="Charm" control="charm" turns="2"/>
  <Item id="x-charm-wand" name="Charm Wand" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Afflict status="x-charm"/></Skill></Skills>
  </Item>
  <Scenario id="the-charmed-change-sides-for-a-while">
    <Map>#@ab#</Map>
    <Hero items="x-charm-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Place at="b" monster="x-post"/>
    <Do at="a">use</Do>
    <Do>wait</Do>
    <Expect who="b" health="80"/>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="90"/>
  </Scenario>

  <Monster id="x-champion" name="Champion" resolve="4">
    <Attributes><Attack>2</Attack><Vitality>100</Vitality></Attributes>
  </Monster>
  <Scenario id="the-resolute-cannot-be-charmed">
    <Map>#@a#</Map>
    <Hero items="x-charm-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-champion"/>
    <Do at="a">use</Do>
    <Expect health="98"/>
  </Scenario>
  <Scenario id="stuns-cost-the-resolute-one-turn-in-five">
    <Map>#@a#</Map>
    <Hero items="x-stun-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-champion"/>
    <Do times="10" at="a">use</Do>
    <Expect health="84"/>
  </Scenario>

  <Item id="x-hobbler" name="Hobbler" slot="ring">
    <Skills>
      <Skill on="Waited"><Cripple target="adjacent"/><Afflict status="x-stun" target="adjacent"/><Afflict status="x-fear" target="adjacent"/></Skill>
    </Skills>
  </Item>
  <Scenario id="cripple-and-controls-share-one-resolve">
    <Map>#@a#</Map>
    <Hero items="x-hobbler"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-champion"/>
    <Do times="10">wait</Do>
    <Expect health="84"/>
  </Scenario>

  <Status id="x-palsy" name="Palsy">
    <Skills><Skill on="TurnStarted"><Cripple target="self"/></Skill></Skills>
  </Status>
  <Item id="x-palsy-wand" name="Palsy Wand" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Afflict status="x-palsy"/></Skill></Skills>
  </Item>
  <Scenario id="a-status-cannot-cripple-past-resolve">
    <Map>#@a#</Map>
    <Hero items="x-palsy-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-champion"/>
    <Do times="10" at="a">use</Do>
    <Expect health="84"/>
  </Scenario>

  <Status id="x-fits" name="Fits">
    <Skills><Skill on="TurnStarted"><Afflict status="x-stun" target="self"/></Skill></Skills>
  </Status>
  <Item id="x-fits-wand" name="Fits Wand" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Afflict status="x-fits"/></Skill></Skills>
  </Item>
  <Scenario id="a-stun-as-its-turn-begins-costs-the-resolute-only-that-turn">
    <Map>#@a#</Map>
    <Hero items="x-fits-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-champion"/>
    <Do at="a">use</Do>
    <Do>wait</Do>
    <Expect health="98"/>
    <Do times="6">wait</Do>
    <Expect health="88"/>
  </Scenario>

  <Item id="x-repeller" name="Repeller" slot="ring">
    <Skills><Skill on="Waited"><Push target="adjacent"/></Skill></Skills>
  </Item>
  <Scenario id="the-resolute-cannot-be-kept-off-by-pushes">
    <Map>#@a..#</Map>
    <Hero items="x-repeller"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-champion"/>
    <Do times="10">wait</Do>
    <Expect health="84"/>
  </Scenario>

  <Monster id="x-lumberer" name="Lumberer" resolve="4">
    <Attributes><Attack>2</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Hit"><Afflict status="x-stun" target="self"/></Skill></Skills>
  </Monster>
  <Scenario id="resolve-does-not-cut-short-a-monsters-own-rest">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-lumberer"/>
    <Do times="6">wait</Do>
    <Expect health="96"/>
  </Scenario>
</Content>
