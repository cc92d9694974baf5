<?xml version="1.0" encoding="UTF-8"?>
<!-- What a tile can be besides floor and wall. Terrain acts on monsters as it does on the hero.
     Each has a glyph of its own. In ASCII, what harms begins with ^ and what blocks with #. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Terrain id="door" name="door" grammar="singular" opaque="true" glyph="+" color="brown">
    <Skills><Skill on="Entered"><ChangeTerrain to="open-door"/></Skill></Skills>
  </Terrain>
  <Terrain id="open-door" name="open door" grammar="singular" glyph="'" color="brown"/>
  <Terrain id="locked-door" name="locked gate" grammar="singular" locked="true" then="open-door" glyph="╬" ascii="#+" color="yellow"/>

  <Terrain id="shallows" name="shallow water" glyph="~" color="blue">
    <Attributes><Speed>-5</Speed></Attributes>
    <Skills><Skill on="Entered TurnStarted"><Cure status="burning"/><Afflict status="soaked" target="self"/></Skill></Skills>
    <Reaction element="frost" becomes="ice"/>
  </Terrain>

  <Terrain id="ice" name="ice" glyph="-" color="cyan">
    <Attributes><Speed>4</Speed></Attributes>
    <Skills><Modifier attribute="Defense" bonus="-30%"/></Skills>
    <Reaction element="fire" becomes="shallows"/>
  </Terrain>

  <Terrain id="lava" name="lava" harmful="true" glyph="≈" ascii="^~" color="red">
    <Skills>
      <Skill on="Entered Waited"><Damage bonus="15% of Vitality" target="self" element="fire"/><Afflict status="burning" target="self"/></Skill>
      <Skill on="TurnStarted"><Afflict status="burning" target="self"/></Skill>
    </Skills>
    <Reaction element="frost" becomes="ash"/>
  </Terrain>

  <Terrain id="tall-grass" name="tall grass" opaque="true" glyph="&quot;" color="green">
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="flames" name="open flame" harmful="true" lasts="3" then="ash" spreads="fire" glyph="∆" ascii="^&quot;" color="orange">
    <Skills><Skill on="Entered TurnStarted"><Afflict status="burning" target="self"/></Skill></Skills>
    <Reaction element="frost" becomes="ash"/>
  </Terrain>
  <Terrain id="ash" name="ash" glyph="," color="grey"/>

  <Terrain id="miasma" name="miasma" harmful="true" lasts="4" glyph="°" ascii="^:" color="green">
    <Skills><Skill on="Entered TurnStarted"><Afflict status="poisoned" target="self"/></Skill></Skills>
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="web" name="web" grammar="singular" glyph="Ж" ascii=":|" color="white">
    <Skills><Skill on="Entered"><Afflict status="rooted" target="self"/><ChangeTerrain/></Skill></Skills>
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="spikes" name="spike trap" grammar="singular" harmful="true" glyph="^" color="grey">
    <Skills><Skill on="Entered"><Damage bonus="12% of Vitality" target="self"/></Skill></Skills>
  </Terrain>

  <!-- Traps, all in plain sight -->

  <Terrain id="snare" name="snare" grammar="singular" harmful="true" glyph="∞" ascii="^-" color="brown">
    <Lore>It works once, on whoever is first.</Lore>
    <Skills>
      <Skill on="Entered"><Damage bonus="8% of Vitality" target="self"/><Afflict status="rooted" target="self"/><ChangeTerrain/></Skill>
    </Skills>
  </Terrain>

  <Terrain id="spore-pod" name="spore pod" grammar="singular" harmful="true" glyph="¤" ascii="^," color="green">
    <Skills><Skill on="Entered"><Afflict status="poisoned" target="self"/><ChangeTerrain to="miasma" radius="1"/></Skill></Skills>
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="rune" name="shock rune" grammar="singular" harmful="true" glyph="‡" ascii="^;" color="yellow">
    <Skills><Skill on="Entered"><Damage bonus="12% of Vitality" target="self" element="shock"/><ChangeTerrain/></Skill></Skills>
  </Terrain>

  <!-- A vent rests, hisses for a turn, and then blows. -->
  <Terrain id="vent" name="vent" grammar="singular" lasts="4" then="hissing-vent" glyph="○" ascii="-'" color="grey"/>
  <Terrain id="hissing-vent" name="hissing vent" grammar="singular" harmful="true" lasts="1" then="fire-jet" glyph="●" ascii="^'" color="orange"/>
  <Terrain id="fire-jet" name="jet of fire" grammar="singular" harmful="true" lasts="2" then="vent" glyph="Λ" ascii="^|" color="red">
    <Skills><Skill on="Entered TurnStarted"><Damage bonus="8% of Vitality" target="self" element="fire"/></Skill></Skills>
  </Terrain>

  <!-- Ground worth choosing for a fight -->

  <Terrain id="rubble" name="rubble" glyph=":" color="grey">
    <Lore>Slow going, and good cover.</Lore>
    <Attributes><Speed>-3</Speed></Attributes>
    <Skills><Modifier attribute="Defense" bonus="+25%"/></Skills>
  </Terrain>

  <Terrain id="oil" name="oil" glyph="▬" ascii="~." color="purple">
    <Skills><Resist element="fire" share="-50%"/></Skills>
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="loose-pages" name="paper litter" glyph="□" ascii=",," color="white">
    <Reaction element="fire" becomes="flames"/>
  </Terrain>

  <Terrain id="glowmoss" name="glowmoss" glyph="`" color="cyan">
    <Attributes><Luck>8</Luck></Attributes>
  </Terrain>

  <Terrain id="bones" name="bone litter" glyph=";" color="white">
    <Lore>They roll underfoot, and spoil a swing.</Lore>
    <Skills><Modifier attribute="Attack" bonus="-15%"/></Skills>
  </Terrain>

  <Terrain id="coins" name="drift of coins" grammar="singular" glyph="÷" ascii="::" color="yellow">
    <Lore>Nailed down, every one.</Lore>
    <Attributes><Speed>-3</Speed><Luck>10</Luck></Attributes>
    <Skills><Resist element="shock" share="-50%"/></Skills>
  </Terrain>

  <Terrain id="dais" name="dais" grammar="singular" glyph="¯" ascii="--" color="white">
    <Lore>The high ground, all four inches of it.</Lore>
    <Skills><Modifier attribute="Attack" bonus="+20%"/></Skills>
  </Terrain>

  <Terrain id="bridge" name="bridge" grammar="singular" glyph="╫" ascii="'-" color="brown"/>
  <Terrain id="carpet" name="carpet" glyph="·" ascii=".." color="red"/>

  <!-- Solid. Sight and bolts cross what is not opaque. -->

  <Terrain id="barrel" name="barrel" grammar="singular" solid="true" glyph="Θ" ascii="#," color="brown"/>
  <Terrain id="shelf" name="bookshelf" grammar="singular" solid="true" opaque="true" glyph="≡" ascii="#-" color="brown"/>
  <Terrain id="deep-water" name="deep water" solid="true" glyph="▒" ascii="#~" color="blue"/>
  <Terrain id="giant-mushroom" name="giant mushroom" grammar="singular" solid="true" opaque="true" glyph="♠" ascii="#&quot;" color="purple"/>
  <Terrain id="anvil" name="anvil" grammar="singular" solid="true" glyph="π" ascii="#'" color="grey"/>
  <Terrain id="chasm" name="chasm" grammar="singular" solid="true" glyph="░" ascii="#|" color="grey"/>
  <Terrain id="sarcophagus" name="sarcophagus" grammar="singular" solid="true" glyph="†" ascii="#;" color="white"/>
  <Terrain id="statue" name="statue" grammar="singular" solid="true" glyph="Ω" ascii="#`" color="grey"/>
  <Terrain id="bars" name="iron bars" solid="true" glyph="|" color="grey"/>
  <Terrain id="brazier" name="brazier" grammar="singular" solid="true" glyph="¥" ascii="#^" color="orange"/>
  <Terrain id="gold-heap" name="heap of gold" grammar="singular" solid="true" opaque="true" glyph="▲" ascii="#:" color="yellow"/>
</Content>
