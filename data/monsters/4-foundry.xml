<?xml version="1.0" encoding="UTF-8"?>
<!-- The monsters of The Foundry (floors 16-20), and their boss. The file of the same name in floors/ places
     them. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Monster id="cinder-hound" name="Cinder Hound" glyph="h" color="#ff8700" notice="8" tags="beastly fiery">
    <Lore>Fetches sticks, briefly.</Lore>
    <Attributes><Attack>17</Attack><Defense>3</Defense><Vitality>34</Vitality><Speed>6</Speed></Attributes>
    <Skills>
      <Skill on="Moved"><Attribute name="Attack" bonus="+50%"/></Skill>
    </Skills>
  </Monster>

  <Monster id="slag-golem" name="Slag Golem" glyph="G" color="#d7875f" notice="2" tags="armoured fiery">
    <Lore>Made of everything that failed inspection.</Lore>
    <Attributes><Attack>26</Attack><Defense>14</Defense><Vitality>55</Vitality><Speed>-7</Speed></Attributes>
    <Skills>
      <Skill on="Attacked"><Thorns bonus="2"/></Skill>
    </Skills>
  </Monster>

  <Monster id="clockwork-riveter" name="Clockwork Riveter" glyph="k" color="#d7af5f" notice="5" tags="armoured mechanical">
    <Lore>Stops to be wound, and resents it.</Lore>
    <Attributes><Attack>26</Attack><Defense>8</Defense><Vitality>42</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" chance="60%"><Cripple target="self"/></Skill>
    </Skills>
  </Monster>

  <Monster id="salamander" name="Salamander" glyph="s" color="#ff5f00" notice="5" tags="beastly fiery">
    <Lore>Finds it a little chilly in here.</Lore>
    <Attributes><Attack>14</Attack><Defense>5</Defense><Vitality>42</Vitality></Attributes>
    <Skills>
      <Skill on="TurnStarted"><If><AdjacentEnemies count="1-4"/></If><Damage bonus="3" target="adjacent"/></Skill>
    </Skills>
  </Monster>

  <Monster id="walking-boiler" name="Walking Boiler" glyph="B" color="#d0d0d0" notice="3" tags="mechanical fiery">
    <Lore>The needle passed the red some years ago.</Lore>
    <Attributes><Attack>16</Attack><Defense>8</Defense><Vitality>46</Vitality><Speed>-4</Speed></Attributes>
    <Skills>
      <Skill on="Died"><Damage bonus="12" target="adjacent"/></Skill>
    </Skills>
  </Monster>

  <Monster id="goblin-foreman" name="Goblin Foreman" glyph="g" color="#afd75f" notice="6" tags="officious">
    <Lore>Zero days since the last accident, and proud of it.</Lore>
    <Attributes><Attack>18</Attack><Defense>6</Defense><Vitality>42</Vitality></Attributes>
    <Skills>
      <Skill on="Hit"><Attribute name="Speed" bonus="-6" target="other"/></Skill>
      <Modifier attribute="Attack" bonus="-30%"><If><HealthBelow share="40%"/></If></Modifier>
    </Skills>
  </Monster>

  <!-- The boss, on floor 20. -->
  <Monster id="forge-tyrant" name="Forge Tyrant" glyph="F" color="#ff5f5f" notice="6" tags="armoured fiery huge mighty">
    <Lore>Under the iron he is all warmth.</Lore>
    <Attributes><Attack>24</Attack><Defense>8</Defense><Vitality>168</Vitality><Speed>-3</Speed></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+100%"><If><HealthAtLeast share="50%"/></If></Modifier>
      <Skill on="TurnStarted">
        <If><HealthBelow share="50%"/><AdjacentEnemies count="1-4"/></If>
        <Damage bonus="5" target="adjacent"/>
      </Skill>
      <Modifier attribute="Speed" bonus="+5"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Monster>
</Content>
