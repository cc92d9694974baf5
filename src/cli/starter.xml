<?xml version="1.0" encoding="UTF-8"?>
<!-- A small mod to build on. Every .xml file in this folder is part of it.
     `overladen schema` describes each element; the link below lets an editor complete and explain them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">

  <!-- An item joins the loot by its rarity and floors. Its text is made from its skills. -->
  <Item id="wasp-needle" name="Wasp Needle" slot="weapon" rarity="common" floors="1-5" tags="blade">
    <Lore>Its last owner would like it back.</Lore>
    <Attributes><Attack>2</Attack></Attributes>
    <Skills>
      <Skill on="Killed"><Heal bonus="3"/></Skill>
    </Skills>
  </Item>

  <Monster id="paper-wasp" name="Paper Wasp" glyph="w" color="yellow">
    <Attributes><Attack>2</Attack><Vitality>5</Vitality><Speed>5</Speed></Attributes>
  </Monster>

  <!-- An id from the stock data patches that definition: floor 1 gets these monsters, and keeps the rest. -->
  <Profile id="floor-1">
    <Monsters count="4-5"><Spawn id="paper-wasp"/></Monsters>
  </Profile>

  <!-- A scenario is a test: the hero (@) kills the wasp (a), and the needle heals 3. -->
  <Scenario id="the-needle-heals-on-a-kill">
    <Map>
      ####
      #@a#
      ####
    </Map>
    <Hero items="wasp-needle" health="10"><Attributes><Attack>5</Attack><Vitality>30</Vitality></Attributes></Hero>
    <Place at="a" monster="paper-wasp"/>
    <Do>east</Do>
    <Expect who="a" alive="false"/>
    <Expect health="13"/>
  </Scenario>
</Content>
