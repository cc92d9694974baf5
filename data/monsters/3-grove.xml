<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of The Fungal Grove (floors 11-15), and their boss. The file of the same name in floors/
     places them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="puffball" name="Puffball" glyph="p" color="#ffffd7" notice="2" tags="fungal">
    <Lore>Has one idea, and is bursting to share it.</Lore>
    <Attributes><Attack>10</Attack><Vitality>22</Vitality><Speed>-5</Speed></Attributes>
    <Skills>
      <Skill on="Died"><Damage bonus="7" target="adjacent"/></Skill>
    </Skills>
  </Monster>

  <Monster id="capped-brawler" name="Capped Brawler" glyph="m" color="#ff5f5f" notice="5" tags="fungal">
    <Lore>Not, whatever you have heard, a fun guy.</Lore>
    <Attributes><Attack>15</Attack><Defense>5</Defense><Vitality>35</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Attribute name="Attack" bonus="+20%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="thorn-creeper" name="Thorn Creeper" glyph="v" color="#5fd75f" notice="3" tags="leafy">
    <Lore>Gardeners describe it as vigorous.</Lore>
    <Attributes><Attack>12</Attack><Defense>5</Defense><Vitality>35</Vitality><Speed>-6</Speed></Attributes>
    <Skills>
      <Skill on="Hurt"><Thorns bonus="20%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="giant-leech" name="Giant Leech" glyph="l" color="#d75f87" notice="5" tags="beastly slimy">
    <Lore>Struck off the medical register for enthusiasm.</Lore>
    <Attributes><Attack>15</Attack><Defense>1</Defense><Vitality>35</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" uses="4"><Vampiric bonus="100%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="glow-moth" name="Glow Moth" glyph="f" color="#afffd7" notice="8" tags="beastly winged">
    <Lore>Has finally found the light, and is insufferable.</Lore>
    <Attributes><Attack>12</Attack><Vitality>19</Vitality><Speed>8</Speed></Attributes>
    <Skills>
      <Skill on="Attacked" chance="25%"><Cancel/></Skill>
    </Skills>
  </Monster>

  <Monster id="moss-troll" name="Moss Troll" glyph="T" color="#87af5f" notice="1" tags="fungal huge">
    <Lore>Has not rolled in a very long time.</Lore>
    <Attributes><Attack>21</Attack><Defense>5</Defense><Vitality>58</Vitality><Speed>-6</Speed></Attributes>
    <Skills>
      <Skill on="Hurt" uses="3"><If><HealthBelow share="50%"/></If><Heal bonus="5"/></Skill>
    </Skills>
  </Monster>

  <!-- The boss, on floor 15. -->
  <Monster id="mother-morel" name="Mother Morel" glyph="M" color="#d7afff" notice="5" tags="fungal huge mighty">
    <Lore>The whole grove is hers, and none of it ever writes.</Lore>
    <Attributes><Attack>17</Attack><Defense>4</Defense><Vitality>141</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Hurt"><If><HealthAtLeast share="50%"/></If><Thorns bonus="15%"/></Skill>
      <Skill on="Hurt" uses="1">
        <If><HealthBelow share="50%"/></If>
        <Heal bonus="25% of Vitality"/>
        <Cripple target="adjacent"/>
      </Skill>
      <Modifier attribute="Speed" bonus="+6"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>
</Content>
