<?xml version="1.0" encoding="UTF-8"?>
<!-- Cursed bargains: more than their depth should give, at a price. A few pieces thrive on the other curses. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="glass-sword" name="Glass Sword" slot="weapon" rarity="rare" floors="24-30" tags="cursed blade">
    <Lore>You can see exactly what is wrong with it.</Lore>
    <Attributes><Attack>17</Attack></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+50%"/>
      <Modifier attribute="Defense" bonus="-35%"/>
      <Skill on="Hurt">
        <If><HealthBelow share="30%"/><AdjacentEnemies/></If>
        <Damage bonus="150% of Attack" target="enemies"/>
        <Destroy/>
      </Skill>
    </Skills>
  </Item>

  <Item id="cracked-mirror" name="Cracked Mirror" slot="offhand" rarity="uncommon" floors="1-6" tags="cursed thorny">
    <Lore>Seven years, with time off for good behaviour.</Lore>
    <Attributes><Defense>1</Defense><Vitality>2</Vitality><Luck>-7</Luck></Attributes>
    <Skills>
      <Skill on="Hurt"><Thorns bonus="60%"/></Skill>
      <Skill on="Afflicted"><Afflict status="weakened"/></Skill>
    </Skills>
  </Item>

  <Item id="dunce-cap" name="Dunce Cap" slot="head" rarity="common" floors="4-11" tags="cursed">
    <Lore>Nothing gets through.</Lore>
    <Attributes><Defense>2</Defense><Vitality>4</Vitality></Attributes>
    <Skills>
      <Skill on="TakingDamage"><Adjust bonus="-1"/></Skill>
      <Skill on="Attacking" every="6"><Cripple target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="straitjacket" name="Straitjacket" slot="body" rarity="uncommon" floors="9-16" tags="cursed binding">
    <Lore>A snug fit, and not your decision.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+50%"/>
      <Skill on="Killed"><Cripple target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="monkeys-paw" name="Monkey's Paw" slot="hands" rarity="rare" floors="14-21" tags="cursed lucky">
    <Lore>Two wishes left. It would not recommend either.</Lore>
    <Attributes><Attack>6</Attack><Luck>18</Luck></Attributes>
    <Skills>
      <Skill on="NextDungeonReached">
        <If><HealthAtLeast share="25%"/></If>
        <Damage bonus="12% of health" target="self"/>
      </Skill>
      <Skill on="Used" name="Wish" uses="2">
        <If><EnemiesInSight/></If>
        <Aim shape="self"/>
        <Heal bonus="100% of missing health"/>
        <Grow name="Vitality" bonus="-8"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="red-shoes" name="Red Shoes" slot="feet" rarity="common" floors="19-30" tags="cursed swift">
    <Lore>They know only one dance, and it has no ending.</Lore>
    <Attributes><Attack>2</Attack><Vitality>-12</Vitality><Speed>6</Speed></Attributes>
    <Skills>
      <Skill on="Waited"><If><HealthAtLeast share="25%"/></If><Damage bonus="5" target="self"/></Skill>
      <Skill on="Moved" cooldown="3"><If><AdjacentEnemies/></If><Strike target="adjacent"/></Skill>
    </Skills>
  </Item>

  <Item id="devils-tailcoat" name="Devil's Tailcoat" slot="cloak" rarity="legendary" floors="22-30" tags="cursed">
    <Lore>The details are in the lining.</Lore>
    <Attributes><Attack>6</Attack><Defense>6</Defense></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+15% per cursed"/>
      <Skill on="NextDungeonReached"><Gold bonus="-50% of gold"/></Skill>
    </Skills>
  </Item>

  <Item id="albatross" name="Albatross" slot="amulet" rarity="common" floors="1-6" tags="cursed">
    <Lore>It seemed such an easy shot.</Lore>
    <Attributes><Vitality>5</Vitality><Luck>-8</Luck></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+2"/>
      <Skill on="Killed" chance="25%"><Alarm target="enemies"/></Skill>
    </Skills>
  </Item>

  <Item id="pawnbrokers-ring" name="Pawnbroker's Ring" slot="ring" rarity="common" floors="4-11" tags="cursed">
    <Lore>Yours to keep, in easy instalments.</Lore>
    <Attributes><Attack>1</Attack><Defense>1</Defense></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+25%"/>
      <Skill on="Killed"><Gold bonus="-2"/></Skill>
      <Modifier attribute="Defense" bonus="-30%"><If><GoldBelow amount="10"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="black-cat" name="Black Cat" slot="charm" rarity="uncommon" floors="9-16" tags="cursed">
    <Lore>It crosses their path too.</Lore>
    <Attributes><Attack>2</Attack><Vitality>6</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+2 per cursed"/>
      <Skill on="Entered"><If><AdjacentEnemies/></If><Afflict status="weakened" target="adjacent"/></Skill>
    </Skills>
  </Item>
</Content>
