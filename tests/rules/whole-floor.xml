<?xml version="1.0" encoding="UTF-8"?>
<!-- Conditions on the floor as a whole, and the event of leaving it. -->
<Content>
  <Monster id="w-magpie" extends="x-post" name="Magpie" tags="w-light-fingered"/>
  <Item id="w-census" name="Census" slot="ring">
    <Skills>
      <Modifier attribute="Luck" bonus="+1"><If><EnemiesLeft count="2"/></If></Modifier>
      <Modifier attribute="Defense" bonus="+1"><If><EnemiesLeft tag="w-light-fingered"/></If></Modifier>
    </Skills>
  </Item>
  <Scenario id="enemies-left-counts-the-living-seen-or-not">
    <Map>#@a#b#</Map>
    <Hero items="w-census"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="w-magpie" health="1"/>
    <Place at="b" monster="x-post"/>
    <Expect luck="1" defense="1"/>
    <Do>east</Do>
    <Expect luck="0" defense="0"/>
  </Scenario>

  <Item id="w-plumb-line" name="Plumb Line" slot="ring">
    <Skills>
      <Skill on="Descending"><If><FloorAtLeast floor="1"/></If><Gold bonus="1"/></Skill>
      <Skill on="Descending"><If><FloorAtLeast floor="2"/></If><Gold bonus="10"/></Skill>
    </Skills>
  </Item>
  <Scenario id="descending-is-heard-on-the-old-floor">
    <Map>#@>#</Map>
    <Hero items="w-plumb-line"><Attributes><Vitality>100</Vitality></Attributes></Hero>
    <Do>east</Do>
    <Do>descend</Do>
    <Expect gold="1"/>
  </Scenario>
</Content>
