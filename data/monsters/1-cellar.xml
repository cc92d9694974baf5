<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of The Cellar (floors 1-5), and their boss. The file of the same name in floors/ places
     them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="rat" name="Rat" glyph="r" color="#d7af87" notice="5" tags="beastly">
    <Lore>Was here first, and has the paperwork somewhere.</Lore>
    <Attributes><Attack>4</Attack><Vitality>7</Vitality></Attributes>
  </Monster>

  <Monster id="bat" name="Bat" glyph="b" color="#af87d7" notice="7" tags="beastly winged">
    <Lore>Navigates by screaming, as many of us do.</Lore>
    <Attributes><Attack>3</Attack><Vitality>5</Vitality><Speed>10</Speed></Attributes>
  </Monster>

  <Monster id="cellar-spider" name="Cellar Spider" glyph="s" color="#bcbcbc" notice="3" tags="beastly">
    <Lore>Has been meaning to have you for dinner.</Lore>
    <Attributes><Attack>6</Attack><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" chance="25%"><Cripple/></Skill>
    </Skills>
  </Monster>

  <Monster id="drunk-goblin" name="Drunk Goblin" glyph="g" color="#87d75f" notice="1" tags="drunken">
    <Lore>Sees two of you, and dislikes both.</Lore>
    <Attributes><Attack>9</Attack><Defense>1</Defense><Vitality>14</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking" chance="35%"><Attribute name="Attack" bonus="-60%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="pickled-slime" name="Pickled Slime" glyph="j" color="#afd700" notice="4" tags="slimy">
    <Lore>Best before a date that nobody now living recalls.</Lore>
    <Attributes><Attack>6</Attack><Vitality>18</Vitality><Speed>-6</Speed></Attributes>
    <Skills>
      <Skill on="Died"><Damage bonus="3" target="adjacent"/></Skill>
    </Skills>
  </Monster>

  <Monster id="bottle-imp" name="Bottle Imp" glyph="i" color="#ff875f" notice="6" tags="fiendish">
    <Lore>Has been bottling it up for years.</Lore>
    <Attributes><Attack>7</Attack><Defense>1</Defense><Vitality>10</Vitality><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Attacking" chance="30%"><Attribute name="Attack" bonus="+60%"/></Skill>
    </Skills>
  </Monster>

  <!-- The boss, on floor 5. -->
  <Monster id="rat-king" name="Rat King" glyph="R" color="#ffd75f" notice="5" tags="beastly royal mighty">
    <Lore>Eleven rats, one crown, and a waiting list.</Lore>
    <Attributes><Attack>22</Attack><Defense>2</Defense><Vitality>57</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Speed" bonus="+5"><If><HealthBelow share="50%"/></If></Modifier>
      <Modifier attribute="Defense" bonus="-100%"><If><HealthBelow share="50%"/></If></Modifier>
      <Skill on="TurnStarted"><Heal bonus="2"/></Skill>
      <Skill on="Attacked"><Attribute name="Attack" bonus="-60%"/></Skill>
    </Skills>
  </Monster>
</Content>
