<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of The Frozen Ossuary (floors 21-25), and their boss. The file of the same name in floors/
     places them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="rime-skeleton" name="Rime Skeleton" glyph="s" color="#eeeeee" notice="5" tags="undead frozen">
    <Lore>Chilled to the bone, there being nothing else.</Lore>
    <Attributes><Attack>26</Attack><Defense>9</Defense><Vitality>44</Vitality></Attributes>
    <Skills>
      <Skill on="Dying" chance="60%" uses="1"><Cancel/><Heal bonus="30% of Vitality"/></Skill>
    </Skills>
  </Monster>

  <Monster id="frost-wraith" name="Frost Wraith" glyph="W" color="#87d7ff" notice="7" tags="undead frozen">
    <Lore>A cold draught with a grievance.</Lore>
    <Attributes><Attack>23</Attack><Vitality>44</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked" chance="30%"><Cancel/></Skill>
      <Skill on="Hit"><Attribute name="Speed" bonus="-6" target="other"/></Skill>
    </Skills>
  </Monster>

  <Monster id="crypt-ghoul" name="Crypt Ghoul" glyph="z" color="#afaf87" notice="5" tags="undead">
    <Lore>Regards the ossuary as a larder with inscriptions.</Lore>
    <Attributes><Attack>23</Attack><Defense>7</Defense><Vitality>55</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" chance="20%"><Cripple/></Skill>
    </Skills>
  </Monster>

  <Monster id="bone-mammoth" name="Bone Mammoth" glyph="E" color="#ffffd7" notice="0" tags="undead huge">
    <Lore>Never forgets, though it has nothing to remember with.</Lore>
    <Attributes><Attack>42</Attack><Defense>11</Defense><Vitality>110</Vitality><Speed>-7</Speed></Attributes>
    <Skills>
      <Skill on="Moved"><Attribute name="Attack" bonus="+40%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="icicle-bat" name="Icicle Bat" glyph="b" color="#afffff" notice="8" tags="beastly frozen winged">
    <Lore>Hangs about until the worst moment.</Lore>
    <Attributes><Attack>20</Attack><Vitality>28</Vitality><Speed>10</Speed></Attributes>
    <Skills>
      <Skill on="Died"><Damage bonus="8" target="adjacent"/></Skill>
    </Skills>
  </Monster>

  <Monster id="barrow-knight" name="Barrow Knight" glyph="K" color="#87afd7" notice="3" tags="undead armoured">
    <Lore>Swore to serve until death, and missed the cue.</Lore>
    <Attributes><Attack>27</Attack><Defense>20</Defense><Vitality>55</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Attacked" chance="25%"><Cancel/><Attribute name="Attack" bonus="+40%"/></Skill>
    </Skills>
  </Monster>

  <!-- The boss, on floor 25. -->
  <Monster id="winter-lich" name="Winter Lich" glyph="Z" color="#afd7ff" notice="7" tags="undead frozen royal mighty">
    <Lore>Keeps a second life on ice for occasions like this.</Lore>
    <Attributes><Attack>29</Attack><Defense>9</Defense><Vitality>165</Vitality></Attributes>
    <Skills>
      <Skill on="Hit">
        <If><HealthAtLeast share="50%"/></If>
        <Attribute name="Speed" bonus="-8" target="other"/>
      </Skill>
      <Skill on="Dying" uses="1"><Cancel/><Heal bonus="45% of Vitality"/><Cripple target="adjacent"/></Skill>
      <Modifier attribute="Attack" bonus="+20%"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>
</Content>
