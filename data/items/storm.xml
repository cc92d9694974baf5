<?xml version="1.0" encoding="UTF-8"?>
<!-- Storm: shock leaps between foes, and bites harder on the soaked. One half of the set brings the rain. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="woolly-socks" name="Woolly Socks" slot="feet" rarity="uncommon" floors="1-6" tags="stormy">
    <Lore>Shuffle, then shake hands.</Lore>
    <Attributes><Defense>1</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Moved"><If><EnemiesInSight/></If><Charge bonus="1" most="4"/></Skill>
      <Skill on="Hit"><If><Charges/></If><Damage bonus="1 per charge" element="shock"/><Spend/></Skill>
    </Skills>
  </Item>

  <Item id="watering-can" name="Watering Can" slot="offhand" rarity="common" floors="1-6" tags="stormy">
    <Lore>Nothing it waters has ever thrived.</Lore>
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Attacking" every="3"><Afflict status="soaked"/><Afflict status="weakened" turns="2"/></Skill>
      <Resist element="fire" share="50%"/>
    </Skills>
  </Item>

  <Item id="eel-scarf" name="Eel Scarf" slot="cloak" rarity="uncommon" floors="4-11" tags="stormy">
    <Lore>Still current.</Lore>
    <Attributes><Defense>2</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="40%"><Afflict status="soaked"/><Damage bonus="3" element="shock"/></Skill>
    </Skills>
  </Item>

  <Item id="weathervane" name="Weathervane" slot="head" rarity="common" floors="9-16" tags="stormy">
    <Lore>Points at whoever is next.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="TurnStarted" every="3">
        <If><AdjacentEnemies/></If>
        <Damage bonus="5 per stormy" element="shock" target="random"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="lightning-rod" name="Lightning Rod" slot="weapon" rarity="rare" floors="14-21" tags="stormy">
    <Lore>Strikes twice, whatever you have heard.</Lore>
    <Attributes><Attack>9</Attack></Attributes>
    <Skills>
      <Skill on="Used" name="Arc" cooldown="7">
        <Aim shape="chain" range="5" hits="4" radius="3"/>
        <Damage bonus="70% of Attack" element="shock"/>
      </Skill>
      <Resist element="shock" share="50%"/>
    </Skills>
  </Item>

  <Item id="personal-raincloud" name="Personal Raincloud" slot="charm" rarity="uncommon" floors="13-21" tags="stormy cursed">
    <Lore>It has followed you since school.</Lore>
    <Attributes><Attack>4</Attack><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="TurnStarted">
        <If><AdjacentEnemies/></If>
        <Afflict status="soaked" target="adjacent"/>
        <Afflict status="soaked" target="self"/>
      </Skill>
      <Skill on="Hit"><Damage bonus="2 per stormy" element="shock"/></Skill>
    </Skills>
  </Item>

  <Item id="copper-coil" name="Copper Coil" slot="ring" rarity="rare" floors="19-29" tags="stormy clockwork">
    <Lore>Highly strung, and easily wound up.</Lore>
    <Attributes><Attack>7</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="35%"><Damage bonus="10" element="shock"/></Skill>
      <Skill on="DealingDamage" cooldown="4">
        <If><ElementIs element="shock"/></If>
        <Afflict status="stunned"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="thunder-gauntlets" name="Thunder Gauntlets" slot="hands" rarity="common" floors="24-30" tags="stormy hefty">
    <Lore>The applause comes a few seconds after.</Lore>
    <Attributes><Attack>9</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="40%" element="shock" target="beside-other"/></Skill>
      <Skill on="Hit" every="3"><Damage bonus="8 per stormy" element="shock" target="enemies"/></Skill>
    </Skills>
  </Item>
</Content>
