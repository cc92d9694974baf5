<?xml version="1.0" encoding="UTF-8"?>
<!-- Effects that move creatures, call them or change them. -->
<Content>
  <Item id="x-ram" name="Ram" slot="ring">
    <Skills>
      <Skill on="Hit"><Push distance="2"/></Skill>
      <Skill on="Slammed"><Damage bonus="4"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-push-that-runs-its-length-does-not-slam">
    <Map>#@a.b#</Map>
    <Hero items="x-ram"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do>east</Do>
    <Expect who="a" at="b" health="90"/>
  </Scenario>
  <Scenario id="a-push-stopped-short-slams">
    <Map>#@acb#</Map>
    <Hero items="x-ram"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Do>east</Do>
    <Expect who="a" at="c" health="86"/>
    <Expect who="b" health="100"/>
  </Scenario>

  <Item id="x-hook-rod" name="Hook Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Pull/></Skill></Skills>
  </Item>
  <Scenario id="a-pull-stops-beside-the-owner">
    <Map>#@...a#</Map>
    <Hero items="x-hook-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect who="a" distance="1"/>
  </Scenario>
  <Scenario id="a-pull-stops-at-what-is-in-the-way">
    <Map>#@b..a#</Map>
    <Hero items="x-hook-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect who="a" distance="2"/>
  </Scenario>

  <Item id="x-swap-rod" name="Swap Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Swap/></Skill></Skills>
  </Item>
  <Scenario id="a-swap-changes-places">
    <Map>#@..a#</Map>
    <Hero items="x-swap-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do at="a">use</Do>
    <Expect at="a"/>
    <Expect who="a" at="@"/>
  </Scenario>

  <Terrain id="x-chasm" name="chasm" solid="true"/>
  <Scenario id="a-swap-does-not-cross-what-cannot-be-walked-round">
    <Map>#@ca#</Map>
    <Hero items="x-swap-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="c" terrain="x-chasm"/>
    <Do at="a">use</Do>
    <Expect at="@"/>
  </Scenario>

  <Item id="x-leap-rod" name="Leap Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="burst" radius="0"/><Leap/></Skill></Skills>
  </Item>
  <Scenario id="a-leap-lands-on-a-free-tile-or-beside-a-creature">
    <Map>#@.b.ca#</Map>
    <Hero items="x-leap-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Do at="b">use</Do>
    <Expect at="b"/>
    <Do at="a">use</Do>
    <Expect at="c"/>
  </Scenario>

  <Item id="x-flicker" name="Flicker" slot="ring">
    <Skills>
      <Skill on="Used"><Blink distance="3"/></Skill>
      <Skill on="Entered"><Gold bonus="1"/></Skill>
      <Skill on="Moved"><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="a-blink-goes-away-from-enemies-and-is-no-step">
    <Map>#a@..b.#</Map>
    <Hero items="x-flicker"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-post"/>
    <Place at="b" pickup="x-tonic"/>
    <Do>use</Do>
    <Expect at="b" gold="1"/>
    <Do>east</Do>
    <Expect gold="12"/>
  </Scenario>

  <Monster id="x-imp" name="Imp">
    <Attributes><Attack>3</Attack><Vitality>5</Vitality></Attributes>
  </Monster>
  <Item id="x-horn" name="Horn" slot="ring">
    <Skills>
      <Skill on="Used"><Summon monster="x-imp" count="2" most="3" turns="3"/></Skill>
      <Skill on="Summoned"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <Scenario id="summons-stop-at-the-most-and-vanish-in-time">
    <Map>#..@..#</Map>
    <Hero items="x-horn"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>use</Do>
    <Expect monsters="2"/>
    <Do>use</Do>
    <Expect monsters="3" gold="3"/>
    <Do times="4">wait</Do>
    <Expect monsters="0" health="100"/>
  </Scenario>
  <Scenario id="nothing-is-summoned-where-there-is-no-room">
    <Map>#@#.#</Map>
    <Hero items="x-horn"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>use</Do>
    <Expect monsters="0" gold="0"/>
  </Scenario>

  <Monster id="x-sac" name="Sac" mind="still">
    <Attributes><Vitality>1</Vitality></Attributes>
    <Skills><Skill on="Died"><Summon monster="x-imp" count="2"/></Skill></Skills>
  </Monster>
  <Scenario id="what-is-summoned-in-death-stays">
    <Map>#@a..#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-sac"/>
    <Do>east</Do>
    <Expect monsters="2" health="100"/>
    <Do>wait</Do>
    <Expect health="97"/>
  </Scenario>

  <Monster id="x-larva" name="Larva">
    <Attributes><Attack>1</Attack><Vitality>100</Vitality></Attributes>
    <Skills><Skill on="Hurt"><Become monster="x-brute"/></Skill></Skills>
  </Monster>
  <Scenario id="become-keeps-health">
    <Map>#@a#</Map>
    <Hero><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-larva"/>
    <Do>east</Do>
    <Expect who="a" health="90" attack="10"/>
    <Expect health="90"/>
  </Scenario>

  <Item id="x-petrify-rod" name="Petrify Rod" slot="ring">
    <Skills><Skill on="Used"><Aim shape="pick"/><Become monster="x-post" target="other"/></Skill></Skills>
  </Item>
  <Scenario id="what-becomes-still-takes-no-more-turns">
    <Map>#@a#</Map>
    <Hero items="x-petrify-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-brute"/>
    <Do at="a">use</Do>
    <Do>wait</Do>
    <Expect health="100"/>
  </Scenario>
  <Scenario id="the-resolute-cannot-be-changed-by-others">
    <Map>#@a#</Map>
    <Hero items="x-petrify-rod"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="x-champion"/>
    <Do at="a">use</Do>
    <Expect who="a" attack="2"/>
  </Scenario>
</Content>
