<?xml version="1.0" encoding="UTF-8"?>
<!-- What a tile can be besides floor and wall. Terrain acts on monsters as it does on the hero. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Terrain id="door" name="door" opaque="true" glyph="+" color="brown">
    <Skills><Skill on="Entered"><ChangeTerrain to="open-door"/></Skill></Skills>
  </Terrain>
  <Terrain id="open-door" name="open door" glyph="'" color="brown"/>
  <Terrain id="locked-door" name="locked gate" locked="true" then="open-door" glyph="+" color="yellow"/>

  <Terrain id="shallows" name="shallows" glyph="~" color="blue">
    <Attributes><Speed>-5</Speed></Attributes>
    <Skills><Skill on="Entered TurnStarted"><Cure status="burning"/><Afflict status="soaked" target="self"/></Skill></Skills>
    <Reaction element="frost" becomes="ice"/>
  </Terrain>

  <Terrain id="ice" name="ice" glyph="-" color="cyan">
    <Attributes><Speed>4</Speed></Attributes>
    <Skills><Modifier attribute="Defense" bonus="-30%"/></Skills>
    <Reaction element="fire" becomes="shallows"/>
  </Terrain>

  <Terrain id="lava" name="lava" harmful="true" glyph="~" color="red">
    <Skills>
      <Skill on="Entered Waited"><Damage bonus="15% of Vitality" target="self" element="fire"/><Afflict status="burning" target="self"/></Skill>
      <Skill on="TurnStarted"><Afflict status="burning" target="self"/></Skill>
    </Skills>
    <Reaction element="frost" becomes="ash"/>
  </Terrain>

  <Terrain id="tall-grass" name="tall grass" opaque="true" glyph="&quot;" color="green">
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="flames" name="flames" harmful="true" lasts="3" then="ash" spreads="fire" glyph="^" color="orange">
    <Skills><Skill on="Entered TurnStarted"><Afflict status="burning" target="self"/></Skill></Skills>
    <Reaction element="frost" becomes="ash"/>
  </Terrain>
  <Terrain id="ash" name="ash" glyph="," color="grey"/>

  <Terrain id="miasma" name="miasma" harmful="true" lasts="4" glyph="%" color="green">
    <Skills><Skill on="Entered TurnStarted"><Afflict status="poisoned" target="self"/></Skill></Skills>
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="web" name="web" glyph="%" color="white">
    <Skills><Skill on="Entered"><Afflict status="rooted" target="self"/><ChangeTerrain/></Skill></Skills>
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="spikes" name="spikes" harmful="true" glyph="^" color="grey">
    <Skills><Skill on="Entered"><Damage bonus="12% of Vitality" target="self"/></Skill></Skills>
  </Terrain>
</Content>
