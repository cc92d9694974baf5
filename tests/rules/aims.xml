<?xml version="1.0" encoding="UTF-8"?>
<!-- Abilities: each shape, volleys, and announced attacks. -->
<Content>
  <Item id="x-bolt-rod" name="Bolt Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="bolt"/><Damage bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="a-bolt-strikes-the-first-on-its-line">
    <Map>#@.ab#</Map>
    <Hero items="x-bolt-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Do at="b">use</Do>
    <Expect who="a" health="95"/>
    <Expect who="b" health="100"/>
  </Scenario>

  <Item id="x-pick-rod" name="Pick Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Damage bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="a-pick-passes-over-others">
    <Map>#@.ab#</Map>
    <Hero items="x-pick-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Do at="b">use</Do>
    <Expect who="a" health="100"/>
    <Expect who="b" health="95"/>
  </Scenario>

  <Item id="x-row-rod" name="Row Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="row" range="3"/><Damage bonus="5"/><Gold bonus="1"/></Skill></Skills>
  </Item>
  <Scenario id="a-row-runs-its-length-and-the-rest-happens-once">
    <Map>#@a.bc#</Map>
    <Hero items="x-row-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect who="a" health="95"/>
    <Expect who="b" health="95"/>
    <Expect who="c" health="100"/>
    <Expect gold="1"/>
  </Scenario>

  <Item id="x-burst-rod" name="Burst Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="burst" radius="2"/><Damage bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="a-burst-spares-its-user-and-stops-at-walls">
    <Map>
      #######
      #@a.b.#
      #######
      ##c####
    </Map>
    <Hero items="x-burst-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect health="100"/>
    <Expect who="a" health="95"/>
    <Expect who="b" health="95"/>
    <Expect who="c" health="100"/>
  </Scenario>

  <Monster id="x-mascot" name="Mascot" mind="still" ally="true">
    <Attributes><Vitality>100</Vitality></Attributes>
  </Monster>
  <Item id="x-sight-rod" name="Sight Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="sight"/><Damage bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="sight-strikes-only-enemies-in-sight">
    <Map>#ad@.b#c#</Map>
    <Hero items="x-sight-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Place at="d" monster="x-mascot"/>
    <Do>use</Do>
    <Expect who="a" health="95"/>
    <Expect who="b" health="95"/>
    <Expect who="c" health="100"/>
    <Expect who="d" health="100"/>
  </Scenario>

  <Item id="x-chain-rod" name="Chain Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="chain" hits="5" radius="2"/><Damage bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="a-chain-strikes-each-once-and-ends-at-a-gap">
    <Map>#@a.b..c#</Map>
    <Hero items="x-chain-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect health="100"/>
    <Expect who="a" health="95"/>
    <Expect who="b" health="95"/>
    <Expect who="c" health="100"/>
  </Scenario>

  <Item id="x-volley-rod" name="Volley Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="bolt" hits="4"/><Damage bonus="5"/></Skill></Skills>
  </Item>
  <Scenario id="a-volley-moves-on-when-its-target-dies">
    <Map>#b.@a..c#</Map>
    <Hero items="x-volley-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="6"/>
    <Place at="b" monster="x-post"/>
    <Place at="c" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect who="a" alive="false"/>
    <Expect who="b" health="90"/>
    <Expect who="c" health="100"/>
  </Scenario>
  <Scenario id="a-volley-ends-with-nobody-in-reach">
    <Map>#@a......b#</Map>
    <Hero items="x-volley-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post" health="1"/>
    <Place at="b" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect who="b" health="100"/>
  </Scenario>

  <Item id="x-capacitor" name="Capacitor" slot="ring">
    <Skills>
      <Skill on="Waited"><Charge bonus="4"/></Skill>
      <Skill on="Used"><Aim shape="sight"/><Damage bonus="1 per charge"/><Spend/></Skill>
    </Skills>
  </Item>
  <Scenario id="charges-are-spent-after-all-are-struck">
    <Map>#a@b#</Map>
    <Hero items="x-capacitor"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Do>wait</Do>
    <Do times="2">use</Do>
    <Expect who="a" health="96"/>
    <Expect who="b" health="96"/>
  </Scenario>

  <Monster id="x-mortar" name="Mortar">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills>
      <Skill on="Used" cooldown="99"><Aim shape="burst" radius="0" windup="1"/><Damage bonus="20"/></Skill>
    </Skills>
  </Monster>
  <Scenario id="an-announced-attack-lands-a-turn-later">
    <Map>#.@....a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-mortar"/>
    <Do>wait</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="80"/>
  </Scenario>
  <Scenario id="an-announced-area-stays-where-it-was-aimed">
    <Map>#.@....a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-mortar"/>
    <Do>wait</Do>
    <Do>west</Do>
    <Expect health="100"/>
  </Scenario>
  <Scenario id="an-announced-area-strikes-whoever-stands-there">
    <Map>#b@....a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-mortar"/>
    <Place at="b" monster="x-mascot"/>
    <Do>wait</Do>
    <Do>west</Do>
    <Expect health="100"/>
    <Expect who="b" health="80"/>
  </Scenario>
  <Scenario id="a-stun-interrupts-an-announced-attack">
    <Map>#.@....a#</Map>
    <Hero items="x-stun-wand"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-mortar"/>
    <Do>wait</Do>
    <Do at="a">use</Do>
    <Do times="2">wait</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="80"/>
  </Scenario>

  <Monster id="x-swift-mortar" name="Swift Mortar">
    <Attributes><Speed>200</Speed><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Used"><Aim shape="burst" radius="0" windup="2"/><Damage bonus="20"/></Skill></Skills>
  </Monster>
  <Scenario id="the-hero-gets-its-turns-however-fast-the-monster">
    <Map>#@....a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-swift-mortar"/>
    <Do times="2">wait</Do>
    <Expect health="100"/>
    <Do>wait</Do>
    <Expect health="80"/>
  </Scenario>

  <Monster id="x-gazer" name="Gazer">
    <Attributes><Vitality>100</Vitality></Attributes>
    <Skills>
      <Skill on="TurnStarted" uses="1"><Afflict status="x-stun" target="enemies"/></Skill>
      <Skill on="Used" uses="1"><Aim shape="pick" windup="1"/><Damage bonus="20"/></Skill>
    </Skills>
  </Monster>
  <Scenario id="turns-lost-to-a-stun-do-not-count-as-warning">
    <Map>#.@..a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-gazer"/>
    <Do>wait</Do>
    <Expect health="100"/>
    <Do>west</Do>
    <Expect health="100"/>
  </Scenario>
</Content>
