<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of The Drowned Archive (floors 6-10), and their boss. The file of the same name in floors/
     places them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="bookworm" name="Bookworm" glyph="w" color="#ffafaf" notice="4" tags="beastly">
    <Lore>Has digested all the great authors.</Lore>
    <Attributes><Attack>9</Attack><Defense>2</Defense><Vitality>22</Vitality></Attributes>
    <Skills>
      <Skill on="Hit"><Attribute name="Defense" bonus="-50%" target="other"/></Skill>
    </Skills>
  </Monster>

  <Monster id="ink-squid" name="Ink Squid" glyph="q" color="#8787ff" notice="5" tags="beastly slimy">
    <Lore>Publishes when threatened.</Lore>
    <Attributes><Attack>9</Attack><Defense>1</Defense><Vitality>22</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="50%"><Attribute name="Attack" bonus="-50%" target="other"/></Skill>
    </Skills>
  </Monster>

  <Monster id="drowned-scribe" name="Drowned Scribe" glyph="d" color="#87d7d7" notice="5" tags="undead">
    <Lore>Will die as soon as he finishes this sentence.</Lore>
    <Attributes><Attack>12</Attack><Defense>2</Defense><Vitality>26</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Dying" uses="1"><Cancel/></Skill>
    </Skills>
  </Monster>

  <Monster id="paper-wasp" name="Paper Wasp" glyph="v" color="#ffff87" notice="7" tags="beastly winged">
    <Lore>Folded from a letter of complaint.</Lore>
    <Attributes><Attack>7</Attack><Vitality>11</Vitality><Speed>10</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="1"/></Skill>
    </Skills>
  </Monster>

  <Monster id="snapping-tome" name="Snapping Tome" glyph="t" color="#d7875f" notice="0" tags="enchanted">
    <Lore>Impossible to put down.</Lore>
    <Attributes><Attack>14</Attack><Defense>3</Defense><Vitality>24</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+40%"><If><HealthAtLeast share="60%"/></If></Modifier>
    </Skills>
  </Monster>

  <Monster id="index-crab" name="Index Crab" glyph="c" color="#ff8787" notice="3" tags="beastly armoured">
    <Lore>See also: pincers.</Lore>
    <Attributes><Attack>9</Attack><Defense>8</Defense><Vitality>18</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="-100%"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>

  <!-- The boss, on floor 10. -->
  <Monster id="head-librarian" name="Head Librarian" glyph="L" color="#5fd7ff" notice="6" tags="undead mighty">
    <Lore>Insists on silence, and has a permanent way of getting it.</Lore>
    <Attributes><Attack>13</Attack><Defense>3</Defense><Vitality>88</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="30%"><If><HealthAtLeast share="50%"/></If><Cripple/></Skill>
      <Modifier attribute="Attack" bonus="+35%"><If><HealthBelow share="50%"/></If></Modifier>
      <Modifier attribute="Defense" bonus="-100%"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>
</Content>
