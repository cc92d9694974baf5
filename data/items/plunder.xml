<?xml version="1.0" encoding="UTF-8"?>
<!-- Plunder: rewards for opening every chest and stepping on every pickup. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="crowbar" name="Crowbar" slot="weapon" rarity="common" floors="9-16" tags="plunder">
    <Lore>The key to the city.</Lore>
    <Attributes><Attack>7</Attack></Attributes>
    <Skills>
      <Skill on="OpenChest"><Gold bonus="10"/><Attribute name="Attack" bonus="+100%"/></Skill>
      <Skill on="Attacking">
        <If><OtherIs tag="armoured"/></If>
        <Attribute name="Defense" bonus="-50%" target="other"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="burglars-lantern" name="Burglar's Lantern" slot="offhand" rarity="uncommon" floors="13-21" tags="plunder shady">
    <Lore>Shows other people's things in their best light.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="OpenChest"><Heal bonus="5 per plunder"/><Reveal/></Skill>
      <Skill on="Attacked" cooldown="10"><Afflict status="marked"/></Skill>
    </Skills>
  </Item>

  <Item id="mimic-hat" name="Mimic Hat" slot="head" rarity="rare" floors="19-29" tags="plunder">
    <Lore>It is pretending to be a hat, and doing well.</Lore>
    <Attributes><Attack>3</Attack><Defense>3</Defense><Vitality>8</Vitality></Attributes>
    <Skills>
      <Skill on="OpenChest Pickup"><Charge bonus="1" most="5"/></Skill>
      <Skill on="Attacked"><If><Charges/></If><Spend charges="1"/><Thorns bonus="15 per plunder"/></Skill>
    </Skills>
  </Item>

  <Item id="coat-of-pockets" name="Coat of Pockets" slot="body" rarity="common" floors="24-30" tags="plunder">
    <Lore>There is a sandwich in here somewhere.</Lore>
    <Attributes><Defense>10</Defense><Vitality>15</Vitality></Attributes>
    <Skills>
      <Skill on="Pickup"><Heal bonus="2 per plunder"/></Skill>
      <Skill on="AbilityUsed" per-floor="2">
        <If><EnemiesInSight/></If>
        <Afflict status="mending" turns="3" target="self"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="sticky-gloves" name="Sticky Gloves" slot="hands" rarity="common" floors="1-6" tags="plunder gilded">
    <Lore>It is mostly jam.</Lore>
    <Attributes><Attack>2</Attack></Attributes>
    <Skills>
      <Skill on="Pickup"><Gold bonus="2 per plunder"/></Skill>
    </Skills>
  </Item>

  <Item id="tiptoe-slippers" name="Tiptoe Slippers" slot="feet" rarity="uncommon" floors="4-11" tags="plunder swift shady">
    <Lore>As not heard in all the best houses.</Lore>
    <Attributes><Vitality>4</Vitality><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Attacking"><If><OtherUnaware/></If><Attribute name="Attack" bonus="+100%"/></Skill>
      <Skill on="Pickup OpenChest"><Afflict status="veiled" turns="20" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="swag-sack" name="Swag Sack" slot="cloak" rarity="common" floors="9-16" tags="plunder">
    <Lore>Labelled, to avoid misunderstandings.</Lore>
    <Attributes><Defense>2</Defense><Vitality>7</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+2 per plunder"/>
      <Skill on="OpenChest"><Gold bonus="1 per floor"/></Skill>
    </Skills>
  </Item>

  <Item id="silver-spoon" name="Silver Spoon" slot="amulet" rarity="rare" floors="14-21" tags="plunder gilded">
    <Lore>Somebody was born with this. Wash it.</Lore>
    <Attributes><Vitality>18</Vitality></Attributes>
    <Skills>
      <Skill on="Pickup"><Heal bonus="4"/></Skill>
    </Skills>
  </Item>

  <Item id="skeleton-key-ring" name="Skeleton Key Ring" slot="ring" rarity="uncommon" floors="18-29" tags="plunder lucky">
    <Lore>Opens chests of either kind.</Lore>
    <Attributes><Attack>4</Attack><Luck>6</Luck></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Key/></Skill>
      <Skill on="OpenChest">
        <Gold bonus="20"/>
        <Afflict status="enraged" stacks="3" turns="40" target="self"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="dragons-egg" name="Dragon's Egg" slot="charm" rarity="legendary" floors="22-30" tags="plunder fiery">
    <Lore>Warm, priceless and being looked for.</Lore>
    <Attributes><Attack>6</Attack><Vitality>18</Vitality></Attributes>
    <Skills>
      <Skill on="Pickup OpenChest"><Heal bonus="3% of Vitality"/><Charge bonus="1" most="6"/></Skill>
      <Skill on="Used" name="Stir">
        <If><Charges count="2-6"/></If>
        <Aim shape="burst" range="5"/>
        <Spend charges="2"/>
        <Damage bonus="100% of Attack" element="fire"/>
      </Skill>
    </Skills>
  </Item>
</Content>
