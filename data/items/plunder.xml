<?xml version="1.0" encoding="UTF-8"?>
<!-- Plunder: rewards for opening every chest and stepping on every pickup. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="crowbar" name="Crowbar" slot="weapon" rarity="common" floors="9-16" tags="plunder">
    <Lore>The key to the city.</Lore>
    <Attributes><Attack>7</Attack></Attributes>
    <Skills>
      <Skill on="OpenChest"><Gold bonus="10"/><Attribute name="Attack" bonus="+100%"/></Skill>
    </Skills>
  </Item>

  <Item id="burglars-lantern" name="Burglar's Lantern" slot="offhand" rarity="uncommon" floors="14-21" tags="plunder">
    <Lore>Shows other people's things in their best light.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="OpenChest"><Heal bonus="5 per plunder"/></Skill>
    </Skills>
  </Item>

  <Item id="mimic-hat" name="Mimic Hat" slot="head" rarity="rare" floors="19-26" tags="plunder">
    <Lore>It is pretending to be a hat, and doing well.</Lore>
    <Attributes><Attack>3</Attack><Defense>3</Defense><Vitality>8</Vitality></Attributes>
    <Skills>
      <Skill on="OpenChest"><Heal bonus="15% of Vitality"/></Skill>
      <Skill on="Hurt" chance="30%"><Thorns bonus="20"/></Skill>
    </Skills>
  </Item>

  <Item id="coat-of-pockets" name="Coat of Pockets" slot="body" rarity="common" floors="24-30" tags="plunder">
    <Lore>There is a sandwich in here somewhere.</Lore>
    <Attributes><Defense>10</Defense><Vitality>15</Vitality></Attributes>
    <Skills>
      <Skill on="Pickup"><Heal bonus="2 per plunder"/><Attribute name="Defense" bonus="+100%"/></Skill>
    </Skills>
  </Item>

  <Item id="sticky-gloves" name="Sticky Gloves" slot="hands" rarity="common" floors="1-6" tags="plunder gilded">
    <Lore>It is mostly jam.</Lore>
    <Attributes><Attack>2</Attack></Attributes>
    <Skills>
      <Skill on="Pickup"><Gold bonus="2 per plunder"/></Skill>
    </Skills>
  </Item>

  <Item id="tiptoe-slippers" name="Tiptoe Slippers" slot="feet" rarity="uncommon" floors="4-11" tags="plunder swift">
    <Lore>As not heard in all the best houses.</Lore>
    <Attributes><Vitality>4</Vitality><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Pickup OpenChest"><Attribute name="Attack" bonus="+100%"/></Skill>
      <Skill on="Attacking"><If><HealthAtLeast share="90%"/></If><Attribute name="Attack" bonus="+25%"/></Skill>
    </Skills>
  </Item>

  <Item id="swag-sack" name="Swag Sack" slot="cloak" rarity="common" floors="9-16" tags="plunder">
    <Lore>Labelled, to avoid misunderstandings.</Lore>
    <Attributes><Defense>2</Defense><Vitality>7</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+3 per plunder"/>
      <Skill on="OpenChest"><Gold bonus="15"/></Skill>
    </Skills>
  </Item>

  <Item id="silver-spoon" name="Silver Spoon" slot="amulet" rarity="rare" floors="14-21" tags="plunder gilded">
    <Lore>Somebody was born with this. Wash it.</Lore>
    <Attributes><Vitality>18</Vitality></Attributes>
    <Skills>
      <Skill on="Pickup"><Heal bonus="4"/></Skill>
    </Skills>
  </Item>

  <Item id="skeleton-key-ring" name="Skeleton Key Ring" slot="ring" rarity="uncommon" floors="19-26" tags="plunder lucky">
    <Lore>Opens chests of either kind.</Lore>
    <Attributes><Attack>4</Attack><Luck>6</Luck></Attributes>
    <Skills>
      <Skill on="OpenChest"><Gold bonus="20"/><Raise event="Jackpot"/></Skill>
      <Skill on="Attacking">
        <If><OtherIs tag="armoured"/></If>
        <Attribute name="Defense" bonus="-50%" target="other"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="dragons-egg" name="Dragon's Egg" slot="charm" rarity="legendary" floors="24-30" tags="plunder">
    <Lore>Warm, priceless and being looked for.</Lore>
    <Attributes><Attack>6</Attack><Vitality>18</Vitality></Attributes>
    <Skills>
      <Skill on="Pickup OpenChest"><Heal bonus="5% of Vitality"/><Attribute name="Attack" bonus="+150%"/></Skill>
    </Skills>
  </Item>
</Content>
