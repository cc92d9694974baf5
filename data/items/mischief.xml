<?xml version="1.0" encoding="UTF-8"?>
<!-- Mischief: things that bend a rule, and wildcards that count toward every set. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="joker-card" name="Joker Card" slot="charm" rarity="rare" floors="1-6" wild="true">
    <Lore>Belongs to every suit, and is welcome in none.</Lore>
    <Attributes><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking" chance="10%"><Afflict status="afraid" turns="2"/><Raise event="Jackpot"/></Skill>
    </Skills>
  </Item>

  <Item id="rubber-chicken" name="Rubber Chicken" slot="weapon" rarity="legendary" floors="1-8" tags="odd kitchen">
    <Lore>Nobody has ever recovered from being beaten with it.</Lore>
    <Attributes><Attack>4</Attack><Luck>2</Luck></Attributes>
    <Skills>
      <Skill on="Hit" chance="25%"><Afflict status="weakened"/><Raise event="Jackpot"/></Skill>
      <Skill on="Killed"><Afflict status="afraid" turns="2" target="enemies"/></Skill>
    </Skills>
  </Item>

  <Item id="banana-peel" name="Banana Peel" slot="feet" rarity="legendary" floors="1-8" tags="odd kitchen">
    <Lore>The old ones are the best.</Lore>
    <Attributes><Defense>2</Defense><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Attacked" chance="18%"><Cancel/><Push distance="2"/><Afflict status="stunned"/></Skill>
    </Skills>
  </Item>

  <Item id="dinner-bell" name="Dinner Bell" slot="amulet" rarity="uncommon" floors="4-11" tags="odd kitchen">
    <Lore>You are the dinner.</Lore>
    <Attributes><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Ring" per-floor="2">
        <Aim shape="sight"/>
        <Alarm target="other"/>
        <Pull distance="2"/>
        <Afflict status="marked" turns="8"/>
      </Skill>
      <Modifier attribute="Defense" bonus="+2 per adjacent enemy"/>
    </Skills>
  </Item>

  <Item id="growth-chart" name="Growth Chart" slot="body" rarity="legendary" floors="3-14" tags="odd">
    <Lore>Stand up straight. No, straighter.</Lore>
    <Attributes><Defense>3</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Killed" every="6" per-floor="1"><Grow name="Vitality" bonus="2"/><Heal bonus="2"/></Skill>
    </Skills>
  </Item>

  <Item id="bo-peeps-wand" name="Bo-Peep's Wand" grammar="proper" slot="offhand" rarity="legendary" floors="8-17" tags="odd">
    <Lore>She knows exactly where her sheep come from.</Lore>
    <Attributes><Defense>3</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Baa" per-floor="1">
        <Aim shape="bolt" range="5"/>
        <Become monster="startled-sheep" target="other"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="patchwork-quilt" name="Patchwork Quilt" slot="cloak" rarity="uncommon" floors="9-16" wild="true">
    <Lore>A little of everything, and some of it still moving.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Afflicted" cooldown="8"><Cure/><Afflict status="shielded" stacks="6" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="bagpipes" name="Bagpipes" slot="offhand" rarity="rare" floors="14-21" tags="odd">
    <Lore>Classed as a weapon by everyone but the player.</Lore>
    <Attributes><Attack>3</Attack><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="Used" name="Skirl" cooldown="14">
        <Aim shape="sight"/>
        <Alarm target="other"/>
        <Afflict status="afraid"/>
        <Afflict status="bleeding" stacks="2"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="chameleon-ring" name="Chameleon Ring" slot="ring" rarity="rare" floors="14-21" wild="true">
    <Lore>Agrees with whatever you had on already.</Lore>
    <Attributes><Attack>3</Attack><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Hurt" cooldown="10">
        <If><AmountAtLeast amount="10"/></If>
        <Afflict status="veiled" target="self"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="cupids-bow" name="Cupid's Bow" grammar="proper" slot="weapon" rarity="legendary" floors="11-21" tags="odd">
    <Lore>Has ruined more lives than the ordinary kind.</Lore>
    <Attributes><Attack>10</Attack></Attributes>
    <Skills>
      <Skill on="Used" name="Smite" per-floor="2">
        <Aim shape="bolt" range="7"/>
        <Afflict status="charmed" turns="8"/>
      </Skill>
      <Skill on="AllyDied"><Afflict status="enraged" stacks="5" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="second-hand-halo" name="Second-Hand Halo" slot="head" rarity="legendary" floors="16-26" tags="odd grim">
    <Lore>One careful owner, until the end.</Lore>
    <Attributes><Defense>5</Defense><Vitality>12</Vitality></Attributes>
    <Skills>
      <Skill on="Dying" per-floor="1">
        <If><GoldAtLeast amount="60"/></If>
        <Cancel/>
        <Gold bonus="-50% of gold"/>
        <Blink distance="12"/>
        <Afflict status="shielded" stacks="30" target="self"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="kitchen-sink" name="Kitchen Sink" slot="body" rarity="rare" floors="24-30" wild="true">
    <Lore>You had everything else.</Lore>
    <Attributes><Defense>9</Defense><Vitality>15</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Throw It" per-floor="1">
        <Aim shape="burst" range="4"/>
        <Damage bonus="150% of Defense"/>
        <Afflict status="soaked"/>
        <Afflict status="stunned"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="big-red-button" name="Big Red Button" slot="ring" rarity="legendary" floors="22-30" tags="odd cursed">
    <Lore>Do not.</Lore>
    <Attributes><Attack>8</Attack><Vitality>8</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Press" per-floor="1">
        <Aim shape="sight"/>
        <Damage bonus="200% of Attack" element="fire"/>
        <Damage bonus="30% of health" target="self"/>
      </Skill>
    </Skills>
  </Item>
</Content>
