<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of The Hoard (floors 26-30), and their boss. The file of the same name in floors/ places
     them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="coin-swarm" name="Coin Swarm" glyph="c" color="#ffd700" notice="6" tags="enchanted winged">
    <Lore>Money talks. In these amounts it also bites.</Lore>
    <Attributes><Attack>24</Attack><Defense>4</Defense><Vitality>52</Vitality><Speed>10</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="3"/></Skill>
    </Skills>
  </Monster>

  <Monster id="mimic" name="Mimic" glyph="m" color="#d78700" notice="1" tags="enchanted">
    <Lore>It is what is inside that counts, and it would like that to be you.</Lore>
    <Attributes><Attack>41</Attack><Defense>15</Defense><Vitality>90</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking" uses="1"><Attribute name="Attack" bonus="+60%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="gilded-sentinel" name="Gilded Sentinel" glyph="S" color="#ffd787" notice="3" tags="armoured mechanical">
    <Lore>Worth more than you, and aware of it.</Lore>
    <Attributes><Attack>38</Attack><Defense>30</Defense><Vitality>75</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Hurt"><If><AmountAtLeast amount="30"/></If><Thorns bonus="25%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="kobold-auditor" name="Kobold Auditor" glyph="k" color="#ff8787" notice="7" tags="officious">
    <Lore>Would like a word about everything you picked up.</Lore>
    <Attributes><Attack>31</Attack><Defense>10</Defense><Vitality>68</Vitality><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Attribute name="Attack" bonus="-30%" target="other"/></Skill>
    </Skills>
  </Monster>

  <Monster id="ruby-drake" name="Ruby Drake" glyph="d" color="#ff5f87" notice="5" tags="beastly fiery winged">
    <Lore>Stands to inherit, and is tired of standing.</Lore>
    <Attributes><Attack>34</Attack><Defense>15</Defense><Vitality>90</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking" chance="25%"><Damage bonus="9" target="adjacent"/></Skill>
    </Skills>
  </Monster>

  <Monster id="fallen-looter" name="Fallen Looter" glyph="p" color="#d7afd7" notice="5" tags="undead">
    <Lore>Had a very promising build.</Lore>
    <Attributes><Attack>34</Attack><Defense>12</Defense><Vitality>82</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+35%"><If><HealthBelow share="50%"/></If></Modifier>
      <Modifier attribute="Defense" bonus="-100%"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>

  <!-- The boss, on floor 30. -->
  <Monster id="hoard-dragon" name="Hoard Dragon" glyph="D" color="#ffaf00" notice="6" tags="beastly fiery huge mighty">
    <Lore>Came down to fix a pipe, long ago, and picked up a few things.</Lore>
    <Attributes><Attack>44</Attack><Defense>15</Defense><Vitality>375</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+75%"><If><HealthAtLeast share="66%"/></If></Modifier>
      <Skill on="Attacking" chance="35%">
        <If><HealthBelow share="66%"/></If>
        <Damage bonus="12" target="adjacent"/>
      </Skill>
      <Modifier attribute="Speed" bonus="+8"><If><HealthBelow share="33%"/></If></Modifier>
      <Modifier attribute="Defense" bonus="-60%"><If><HealthBelow share="33%"/></If></Modifier>
    </Skills>
  </Monster>
</Content>
