<?xml version="1.0" encoding="UTF-8"?>
<!-- Blood: win back health by dealing damage. Kills and heavy blows raise Bloodrush, and some pieces answer
     any healing. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="leech-fang" name="Leech Fang" slot="weapon" rarity="rare" floors="3-12" tags="blood blade">
    <Lore>It drinks first.</Lore>
    <Attributes><Attack>3</Attack><Vitality>-2</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" chance="25%"><Vampiric bonus="50%"/></Skill>
      <Modifier attribute="Attack" bonus="+20%"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="crimson-chalice" name="Crimson Chalice" slot="offhand" rarity="uncommon" floors="9-16" tags="blood">
    <Lore>Always half full. Best not to ask of what.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Killed" chance="40%"><Raise event="Bloodrush"/></Skill>
      <Skill on="Bloodrush" per-floor="8"><Heal bonus="3"/></Skill>
    </Skills>
  </Item>

  <Item id="surgeons-mask" name="Surgeon's Mask" slot="head" rarity="common" floors="14-23" tags="blood">
    <Lore>Hides the smile.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Healed"><Attribute name="Attack" bonus="+40%"/></Skill>
      <Skill on="Killed" per-floor="2">
        <If><HealthBelow share="50%"/></If>
        <Cure/>
        <Heal bonus="12% of missing health"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="butchers-apron" name="Butcher's Apron" slot="body" rarity="common" floors="19-30" tags="blood">
    <Lore>It was white once, for about an hour.</Lore>
    <Attributes><Defense>6</Defense><Vitality>18</Vitality></Attributes>
    <Skills>
      <Skill on="Killed"><Raise event="Bloodrush"/></Skill>
      <Skill on="Bloodrush"><Afflict status="shielded" stacks="3 per blood" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="vampire-claws" name="Vampire Claws" slot="hands" rarity="legendary" floors="22-30" tags="blood blade">
    <Lore>A manicure with a long history and no reflection.</Lore>
    <Attributes><Attack>12</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><Vampiric bonus="4% per blood"/></Skill>
      <Modifier attribute="Vitality" bonus="-15%"/>
    </Skills>
  </Item>

  <Item id="red-wellingtons" name="Red Wellingtons" slot="feet" rarity="common" floors="1-6" tags="blood">
    <Lore>For puddles you made yourself.</Lore>
    <Attributes><Defense>1</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Killed" chance="35%"><Heal bonus="2"/><Raise event="Bloodrush"/></Skill>
    </Skills>
  </Item>

  <Item id="opera-cape" name="Opera Cape" slot="cloak" rarity="rare" floors="3-11" tags="blood">
    <Lore>The collar does most of the work.</Lore>
    <Attributes><Attack>1</Attack><Defense>1</Defense></Attributes>
    <Skills>
      <Skill on="Hit" per-floor="3">
        <If><HealthBelow share="50%" who="other"/></If>
        <Vampiric bonus="3"/>
        <Raise event="Bloodrush"/>
      </Skill>
      <Skill on="Bloodrush"><Afflict status="hasted" turns="2" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="tick-in-amber" name="Tick in Amber" slot="amulet" rarity="common" floors="9-16" tags="blood">
    <Lore>Forty million years between meals.</Lore>
    <Attributes><Vitality>13</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" every="4"><Vampiric bonus="1 per blood"/><Afflict status="weakened" turns="2"/></Skill>
    </Skills>
  </Item>

  <Item id="garnet-signet" name="Garnet Signet" slot="ring" rarity="uncommon" floors="13-21" tags="blood">
    <Lore>Seals letters and fates in the same colour.</Lore>
    <Attributes><Attack>6</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="50%"><If><AmountAtLeast amount="15"/></If><Raise event="Bloodrush"/></Skill>
      <Skill on="Bloodrush"><Afflict status="enraged" stacks="2" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="beating-heart" name="Beating Heart" slot="charm" rarity="rare" floors="19-29" tags="blood">
    <Lore>A spare. It keeps slightly better time than yours.</Lore>
    <Attributes><Vitality>24</Vitality></Attributes>
    <Skills>
      <Skill on="Healed"><Damage bonus="200%" target="adjacent"/></Skill>
      <Skill on="Bloodrush" per-floor="6"><Heal bonus="3"/></Skill>
    </Skills>
  </Item>
</Content>
