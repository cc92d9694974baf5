<?xml version="1.0" encoding="UTF-8"?>
<!-- Fire: set things alight, then profit from whatever burns. Fire takes a share of Vitality, so it suits big
     foes; it also takes grass, webs and the careless. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="pitch-torch" name="Pitch Torch" slot="weapon" rarity="common" floors="1-6" tags="fiery">
    <Lore>Sheds light on a problem, then removes it.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="50%"><Damage bonus="1" element="fire"/><Afflict status="burning"/></Skill>
    </Skills>
  </Item>

  <Item id="box-of-matches" name="Box of Matches" slot="charm" rarity="common" floors="1-6" tags="fiery">
    <Lore>Keep away from children, and hand to adventurers.</Lore>
    <Attributes><Vitality>5</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Flick" cooldown="10">
        <Aim shape="bolt" range="5"/>
        <Damage bonus="40% of Attack" element="fire"/>
        <Afflict status="burning"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="bellows" name="Bellows" slot="offhand" rarity="uncommon" floors="4-11" tags="fiery hefty">
    <Lore>Has never calmed anything down.</Lore>
    <Attributes><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="Hit" every="3"><Afflict status="burning"/><Push distance="1"/></Skill>
      <Skill on="Hit"><If><Has status="burning" who="other"/></If><Damage bonus="2" element="fire"/></Skill>
    </Skills>
  </Item>

  <Item id="candle-crown" name="Candle Crown" slot="head" rarity="common" floors="9-16" tags="fiery">
    <Lore>Many happy returns, none of them theirs.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="40%"><Afflict status="burning"/></Skill>
      <Skill on="Attacking">
        <If><Has status="burning" who="other"/></If>
        <Attribute name="Attack" bonus="+12% per fiery"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="firewalkers-sandals" name="Firewalker's Sandals" slot="feet" rarity="uncommon" floors="9-16" tags="fiery">
    <Lore>The trick is to be the worse of the two.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Resist element="fire" share="100%"/>
      <Skill on="Moved">
        <If><AdjacentEnemies/></If>
        <Damage bonus="5" element="fire" target="adjacent"/>
        <Afflict status="burning" target="adjacent"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="smoking-jacket" name="Smoking Jacket" slot="body" rarity="rare" floors="14-21" tags="fiery cursed">
    <Lore>It has been trying to give up.</Lore>
    <Attributes><Defense>6</Defense><Vitality>12</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked"><Afflict status="burning"/><Afflict status="burning" turns="1" target="self"/></Skill>
      <Modifier attribute="Attack" bonus="+40%"><If><Has status="burning"/></If></Modifier>
      <Resist element="fire" share="50%"/>
    </Skills>
  </Item>

  <Item id="coal-ring" name="Coal Ring" slot="ring" rarity="uncommon" floors="18-29" tags="fiery">
    <Lore>A diamond, for the impatient.</Lore>
    <Attributes><Attack>7</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="35%"><Afflict status="burning"/></Skill>
      <Skill on="Killed">
        <If><Has status="burning" who="other"/></If>
        <Damage bonus="50% of Attack" element="fire" target="beside-other"/>
        <Heal bonus="4"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="dragon-mask" name="Dragon Mask" slot="head" rarity="uncommon" floors="24-30" tags="fiery">
    <Lore>Comes with the breath. There is no mint for it.</Lore>
    <Attributes><Attack>4</Attack><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Breathe" cooldown="9">
        <Aim shape="row" range="5"/>
        <Damage bonus="80% of Attack" element="fire"/>
        <Afflict status="burning"/>
      </Skill>
      <Resist element="frost" share="-50%"/>
    </Skills>
  </Item>

  <Item id="pocket-sun" name="Pocket Sun" slot="amulet" rarity="legendary" floors="22-30" tags="fiery">
    <Lore>Do not look at it, and do not ask what time it is.</Lore>
    <Attributes><Attack>6</Attack><Vitality>14</Vitality></Attributes>
    <Skills>
      <Skill on="TurnStarted" every="3">
        <If><EnemiesInSight/></If>
        <Damage bonus="5 per fiery" element="fire" target="enemies"/>
        <Afflict status="burning" target="enemies"/>
      </Skill>
    </Skills>
  </Item>
</Content>
