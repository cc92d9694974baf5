<?xml version="1.0" encoding="UTF-8"?>
<!-- Luck: long odds, and the Luck to shorten them. Some rolls raise Jackpot, which other pieces pay out on. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="croupiers-rake" name="Croupier's Rake" slot="weapon" rarity="uncommon" floors="9-16" tags="lucky">
    <Lore>The house always swings.</Lore>
    <Attributes><Attack>5</Attack><Luck>3</Luck></Attributes>
    <Skills>
      <Skill on="Attacking" chance="20%"><Attribute name="Attack" bonus="+80%"/><Raise event="Jackpot"/></Skill>
      <Skill on="Jackpot" per-floor="5"><Gold bonus="2"/></Skill>
    </Skills>
  </Item>

  <Item id="roulette-wheel" name="Roulette Wheel" slot="offhand" rarity="rare" floors="14-21" tags="lucky shield">
    <Lore>Nineteen ways to miss you, and eighteen are red.</Lore>
    <Attributes><Defense>3</Defense><Luck>5</Luck></Attributes>
    <Skills>
      <Skill on="Attacked" chance="14%"><Cancel/><Raise event="Jackpot"/></Skill>
      <Skill on="Jackpot"><Damage bonus="8" target="random"/></Skill>
    </Skills>
  </Item>

  <Item id="jesters-cap" name="Jester's Cap" slot="head" rarity="common" floors="19-30" tags="lucky">
    <Lore>Hard to hit someone properly while it jingles.</Lore>
    <Attributes><Defense>3</Defense><Vitality>8</Vitality><Luck>4</Luck></Attributes>
    <Skills>
      <Skill on="Attacked" chance="20%"><Afflict status="weakened"/><Raise event="Jackpot"/></Skill>
      <Skill on="Jackpot"><Attribute name="Luck" bonus="+15"/></Skill>
    </Skills>
  </Item>

  <Item id="sequin-jacket" name="Sequin Jacket" slot="body" rarity="uncommon" floors="24-30" tags="lucky">
    <Lore>Fortune favours the visible.</Lore>
    <Attributes><Defense>7</Defense><Vitality>11</Vitality><Luck>6</Luck></Attributes>
    <Skills>
      <Modifier attribute="Luck" bonus="+3 per lucky"/>
      <Skill on="Jackpot"><Afflict status="shielded" stacks="60% of Luck" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="cardsharps-glove" name="Cardsharp's Glove" slot="hands" rarity="common" floors="1-6" tags="lucky">
    <Lore>Five fingers, six aces.</Lore>
    <Attributes><Attack>1</Attack><Luck>1</Luck></Attributes>
    <Skills>
      <Skill on="Attacking" chance="15%"><Attribute name="Attack" bonus="+100%"/><Raise event="Jackpot"/></Skill>
    </Skills>
  </Item>

  <Item id="horseshoes" name="Horseshoes" slot="feet" rarity="common" floors="4-11" tags="lucky">
    <Lore>Lucky for you. The horse is furious.</Lore>
    <Attributes><Defense>1</Defense><Luck>2</Luck></Attributes>
    <Skills>
      <Skill on="Hit" chance="18%"><Damage bonus="6"/><Push distance="1"/><Raise event="Jackpot"/></Skill>
    </Skills>
  </Item>

  <Item id="magpie-mantle" name="Magpie Mantle" slot="cloak" rarity="uncommon" floors="9-16" tags="lucky gilded">
    <Lore>One for sorrow, two hundred for a cloak.</Lore>
    <Attributes><Defense>2</Defense><Luck>3</Luck></Attributes>
    <Skills>
      <Skill on="Killed" chance="25%"><Gold bonus="6"/><Raise event="Jackpot"/></Skill>
      <Skill on="GoldGained"><Attribute name="Luck" bonus="+20"/></Skill>
    </Skills>
  </Item>

  <Item id="four-leaf-clover" name="Four-Leaf Clover" slot="amulet" rarity="rare" floors="14-21" tags="lucky">
    <Lore>The fourth leaf is glued on. Luck has not noticed.</Lore>
    <Attributes><Vitality>9</Vitality><Luck>5</Luck></Attributes>
    <Skills>
      <Modifier attribute="Luck" bonus="+2 per lucky"/>
      <Skill on="Jackpot" per-floor="4"><If><EnemiesInSight/></If><Heal bonus="4"/></Skill>
      <Skill on="Attacking" chance="10%"><Raise event="Jackpot"/></Skill>
    </Skills>
  </Item>

  <Item id="wishbone-ring" name="Wishbone Ring" slot="ring" rarity="legendary" floors="16-26" tags="lucky">
    <Lore>You got the bigger half.</Lore>
    <Attributes><Attack>5</Attack><Luck>8</Luck></Attributes>
    <Skills>
      <Skill on="Hit" chance="15%"><Raise event="Jackpot"/></Skill>
      <Skill on="Jackpot" cooldown="1"><Damage bonus="150% of Luck" target="adjacent"/></Skill>
    </Skills>
  </Item>

  <Item id="loaded-dice" name="Loaded Dice" slot="charm" rarity="common" floors="24-30" tags="lucky">
    <Lore>Loaded, though it is not clear in whose favour.</Lore>
    <Attributes><Attack>7</Attack><Luck>5</Luck></Attributes>
    <Skills>
      <Skill on="DealingDamage" chance="17%" cooldown="1"><Repeat/><Raise event="Jackpot"/></Skill>
      <Skill on="Attacking" every="6"><Attribute name="Attack" bonus="-50%"/></Skill>
    </Skills>
  </Item>
</Content>
