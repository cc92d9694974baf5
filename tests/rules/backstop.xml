<?xml version="1.0" encoding="UTF-8"?>
<!-- The limits on nesting and on skills in a turn. -->
<Content>
  <Event id="TWide"/>
  <Event id="TWider"/>
  <Event id="TDepth2"/>
  <Event id="TDepth3"/>
  <Event id="TDepth4"/>
  <Event id="TDepth5"/>
  <Event id="TDepth6"/>
  <Event id="TDepth7"/>
  <Event id="TDepth8"/>
  <Event id="TDepth9"/>
  <Event id="TDepth10"/>
  <Event id="TDepth11"/>
  <Event id="TDepth12"/>
  <Event id="TDepth13"/>
  <Event id="TDepth14"/>
  <Event id="TDepth15"/>
  <Event id="TDepth16"/>
  <Event id="TDepth17"/>
  <Item id="t-well" name="Well" slot="ring">
    <Skills>
      <Skill on="Waited"><Raise event="TDepth2"/></Skill>
      <Skill on="TDepth2"><Gold bonus="1"/><Raise event="TDepth3"/></Skill>
      <Skill on="TDepth3"><Gold bonus="1"/><Raise event="TDepth4"/></Skill>
      <Skill on="TDepth4"><Gold bonus="1"/><Raise event="TDepth5"/></Skill>
      <Skill on="TDepth5"><Gold bonus="1"/><Raise event="TDepth6"/></Skill>
      <Skill on="TDepth6"><Gold bonus="1"/><Raise event="TDepth7"/></Skill>
      <Skill on="TDepth7"><Gold bonus="1"/><Raise event="TDepth8"/></Skill>
      <Skill on="TDepth8"><Gold bonus="1"/><Raise event="TDepth9"/></Skill>
      <Skill on="TDepth9"><Gold bonus="1"/><Raise event="TDepth10"/></Skill>
      <Skill on="TDepth10"><Gold bonus="1"/><Raise event="TDepth11"/></Skill>
      <Skill on="TDepth11"><Gold bonus="1"/><Raise event="TDepth12"/></Skill>
      <Skill on="TDepth12"><Gold bonus="1"/><Raise event="TDepth13"/></Skill>
      <Skill on="TDepth13"><Gold bonus="1"/><Raise event="TDepth14"/></Skill>
      <Skill on="TDepth14"><Gold bonus="1"/><Raise event="TDepth15"/></Skill>
      <Skill on="TDepth15"><Gold bonus="1"/><Raise event="TDepth16"/></Skill>
      <Skill on="TDepth16"><Gold bonus="1"/><Damage bonus="100" target="adjacent"/><Raise event="TDepth17"/></Skill>
      <Skill on="TDepth17"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <!-- The skills at depths 2 to 16 pay; the seventeenth is skipped. -->
  <Scenario id="skills-nest-sixteen-deep">
    <Map>#@#</Map>
    <Hero items="t-well"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect gold="15"/>
  </Scenario>

  <Scenario id="a-death-at-the-backstop-is-still-settled">
    <Map>#@a#</Map>
    <Hero items="t-well"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-bomb"/>
    <Do>wait</Do>
    <Expect health="100"/>
    <Expect who="a" alive="false"/>
  </Scenario>

  <Item id="t-flood" name="Flood" slot="ring">
    <Skills>
      <Skill on="Waited">
        <Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/>
        <Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/>
        <Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/>
        <Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/>
        <Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/><Raise event="TWide"/>
      </Skill>
      <Skill on="TWide"><Gold bonus="1"/>
        <Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/>
        <Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/>
        <Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/>
        <Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/>
        <Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/><Raise event="TWider"/>
      </Skill>
      <Skill on="TWider"><Gold bonus="1"/></Skill>
    </Skills>
  </Item>
  <!-- 421 would fire. The first of the 256 pays nothing. -->
  <Scenario id="a-turn-fires-256-skills">
    <Map>#@#</Map>
    <Hero items="t-flood"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Do>wait</Do>
    <Expect gold="255"/>
    <Do>wait</Do>
    <Expect gold="510"/>
  </Scenario>

  <Monster id="t-thorny" name="Thorny" extends="x-brute">
    <Skills><Skill on="Attacking"><Damage bonus="5"/></Skill></Skills>
  </Monster>
  <Scenario id="each-creatures-turn-has-its-own-count">
    <Map>#@a#</Map>
    <Hero items="t-flood"><Attributes><Attack>10</Attack><Vitality>100</Vitality></Attributes></Hero>
    <Place at="a" monster="t-thorny"/>
    <Do>wait</Do>
    <Expect health="85"/>
  </Scenario>
</Content>
