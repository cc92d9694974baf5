<?xml version="1.0" encoding="UTF-8"?>
<!-- Terrain: what it lends, how it changes, and what it hides. -->
<Content>
  <Terrain id="x-lava" name="lava" harmful="true">
    <Attributes><Speed>-5</Speed></Attributes>
    <Skills><Skill on="Entered TurnStarted"><Damage bonus="5" target="self"/></Skill></Skills>
  </Terrain>
  <Scenario id="terrain-acts-on-arriving-and-staying">
    <Map>#@a.#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" terrain="x-lava"/>
    <Do>east</Do>
    <Expect health="90" speed="-5"/>
    <Do>east</Do>
    <Expect health="90" speed="0"/>
  </Scenario>
  <Scenario id="terrain-acts-on-monsters">
    <Map>#@a.b#</Map>
    <Hero items="x-ram"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" terrain="x-lava"/>
    <Do>east</Do>
    <Expect who="a" health="80" speed="-5"/>
  </Scenario>

  <Monster id="x-wisp" name="Wisp" mind="still" flies="true">
    <Attributes><Vitality>100</Vitality></Attributes>
  </Monster>
  <Scenario id="terrain-lends-a-flier-nothing">
    <Map>#@a.b#</Map>
    <Hero items="x-ram"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-wisp"/>
    <Place at="b" terrain="x-lava"/>
    <Do>east</Do>
    <Expect who="a" at="b" health="90" speed="0"/>
  </Scenario>
  <Scenario id="monsters-go-round-harm">
    <Map>
      #####
      #@la#
      #...#
      #####
    </Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Place at="l" terrain="x-lava"/>
    <Do times="3">wait</Do>
    <Expect who="a" distance="1" health="100"/>
  </Scenario>
  <Scenario id="a-monster-deep-in-harm-wades-out">
    <Map>#@.lal#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Place at="a" terrain="x-lava"/>
    <Place at="l" terrain="x-lava"/>
    <Do times="2">wait</Do>
    <Expect who="a" distance="1"/>
  </Scenario>

  <Item id="x-wader" name="Wader" slot="ring">
    <Skills><Modifier attribute="Attack" bonus="+1"><If><StandingOn terrain="x-lava"/></If></Modifier></Skills>
  </Item>
  <Scenario id="standing-on-reads-the-ground">
    <Map>#@a#</Map>
    <Hero items="x-wader"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" terrain="x-lava"/>
    <Expect attack="10"/>
    <Do>east</Do>
    <Expect attack="11"/>
  </Scenario>

  <Terrain id="x-door" name="door" opaque="true">
    <Skills><Skill on="Entered"><ChangeTerrain/></Skill></Skills>
  </Terrain>
  <Scenario id="a-door-blocks-sight-until-it-is-opened">
    <Map>#@d.a#</Map>
    <Hero items="x-stray"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="d" terrain="x-door"/>
    <Do>wait</Do>
    <Expect who="a" alive="true"/>
    <Do>east</Do>
    <Expect tile="d"/>
    <Do>wait</Do>
    <Expect who="a" alive="false"/>
  </Scenario>

  <Terrain id="x-gate" name="gate" locked="true" then="x-door"/>
  <Pickup id="x-key" name="Key"><Key/></Pickup>
  <Scenario id="a-key-turns-a-lock-into-what-follows">
    <Map>#@kg#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="k" pickup="x-key"/>
    <Place at="g" terrain="x-gate"/>
    <Do times="2">east</Do>
    <Expect at="k" tile="g" terrain="x-door"/>
  </Scenario>

  <Terrain id="x-grass" name="grass" opaque="true">
    <Reaction element="x-fire" becomes="x-blaze"/>
  </Terrain>
  <Terrain id="x-blaze" name="blaze" harmful="true" lasts="2" then="x-ash" spreads="x-fire"/>
  <Terrain id="x-ash" name="ash"/>
  <Item id="x-spark-rod" name="Spark Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="burst" radius="0"/><Damage bonus="1" element="x-fire"/></Skill></Skills>
  </Item>
  <Scenario id="fire-spreads-a-tile-a-turn-and-burns-out">
    <Map>#@abc.d#</Map>
    <Hero items="x-spark-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" terrain="x-grass"/>
    <Place at="b" terrain="x-grass"/>
    <Place at="c" terrain="x-grass"/>
    <Place at="d" terrain="x-grass"/>
    <Do at="a">use</Do>
    <Expect tile="b" terrain="x-blaze"/>
    <Expect tile="c" terrain="x-grass"/>
    <Do>wait</Do>
    <Expect tile="a" terrain="x-ash"/>
    <Expect tile="c" terrain="x-blaze"/>
    <Do times="5">wait</Do>
    <Expect tile="c" terrain="x-ash"/>
    <Expect tile="d" terrain="x-grass"/>
  </Scenario>

  <Terrain id="x-ice" name="ice">
    <Reaction element="x-fire" becomes="x-slush"/>
  </Terrain>
  <Terrain id="x-slush" name="slush">
    <Reaction element="x-fire"/>
  </Terrain>
  <Scenario id="one-strike-touches-a-tile-once">
    <Map>#@a#</Map>
    <Hero items="x-spark-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="a" terrain="x-ice"/>
    <Do at="a">use</Do>
    <Expect tile="a" terrain="x-slush"/>
  </Scenario>

  <Monster id="x-dozer" name="Dozer" notice="5">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Woke"><Grow name="Luck"/></Skill></Skills>
  </Monster>
  <Scenario id="grass-hides-the-hero-until-it-leaves">
    <Map>#@..a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-dozer" unaware="true"/>
    <Place at="@" terrain="x-grass"/>
    <Do times="3">wait</Do>
    <Expect who="a" luck="0"/>
    <Do>east</Do>
    <Expect who="a" luck="1"/>
  </Scenario>

  <Item id="x-paver-rod" name="Paver Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="row"/><ChangeTerrain to="x-ash" target="other"/></Skill></Skills>
  </Item>
  <Scenario id="changing-terrain-spares-what-a-floor-rests-on">
    <Map>#@a>cbg#</Map>
    <Hero items="x-paver-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="c" terrain="x-chasm"/>
    <Place at="g" terrain="x-gate"/>
    <Do at="a">use</Do>
    <Expect tile="a" terrain="x-ash"/>
    <Expect tile="b" terrain="x-ash"/>
    <Expect tile="c" terrain="x-chasm"/>
    <Expect tile="g" terrain="x-gate"/>
  </Scenario>

  <Item id="x-mason" name="Mason" slot="ring">
    <Skills>
      <Skill on="Waited"><ChangeTerrain to="x-chasm" radius="2"/><ChangeTerrain from="x-grass" to="x-ash" radius="2"/></Skill>
    </Skills>
  </Item>
  <Scenario id="nothing-becomes-solid-and-from-is-heeded">
    <Map>#@abc#</Map>
    <Hero items="x-mason"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="b" terrain="x-grass"/>
    <Place at="c" terrain="x-grass"/>
    <Do>wait</Do>
    <Expect tile="a"/>
    <Expect tile="b" terrain="x-ash"/>
    <Expect tile="c" terrain="x-grass"/>
  </Scenario>

  <Item id="x-atlas" name="Atlas" slot="ring">
    <Skills><Skill on="Waited"><Reveal/></Skill></Skills>
  </Item>
  <Scenario id="revealing-wakes-nobody">
    <Map>#@#a#</Map>
    <Hero items="x-atlas"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-dozer" unaware="true"/>
    <Do>wait</Do>
    <Expect who="a" luck="0"/>
  </Scenario>
</Content>
