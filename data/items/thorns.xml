<?xml version="1.0" encoding="UTF-8"?>
<!-- Thorns: let them hit you, and regret it. Most pieces grow with the number of thorny items worn. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="bramble-switch" name="Bramble Switch" slot="weapon" rarity="common" floors="1-6" tags="thorny">
    <Lore>Cut from a hedge that had it coming.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="Hurt" chance="50%"><Thorns bonus="1 per thorny"/></Skill>
    </Skills>
  </Item>

  <Item id="spiked-buckler" name="Spiked Buckler" slot="offhand" rarity="common" floors="4-11" tags="thorny shield">
    <Lore>The polite side faces you.</Lore>
    <Attributes><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="Attacked" chance="40%"><Thorns bonus="4"/></Skill>
      <Skill on="Slammed"><Thorns bonus="3 per thorny"/></Skill>
    </Skills>
  </Item>

  <Item id="crown-of-thistles" name="Crown of Thistles" slot="head" rarity="uncommon" floors="9-16" tags="thorny">
    <Lore>Uneasy lies the head, and everyone near it.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Thorns bonus="15% per thorny"/></Skill>
    </Skills>
  </Item>

  <Item id="iron-maiden" name="Iron Maiden" slot="body" rarity="rare" floors="14-21" tags="thorny jagged">
    <Lore>Worn inside out, after some early complaints.</Lore>
    <Attributes><Defense>9</Defense><Vitality>9</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Hurt"><Thorns bonus="75%"/><Afflict status="bleeding"/></Skill>
    </Skills>
  </Item>

  <Item id="cactus-mitts" name="Cactus Mitts" slot="hands" rarity="common" floors="19-30" tags="thorny">
    <Lore>Nobody has asked for a second handshake.</Lore>
    <Attributes><Attack>4</Attack><Defense>4</Defense></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="3 per thorny"/></Skill>
      <Skill on="Attacked"><If><Wearing tag="thorny" count="3"/></If><Thorns bonus="8"/></Skill>
    </Skills>
  </Item>

  <Item id="caltrop-clogs" name="Caltrop Clogs" slot="feet" rarity="uncommon" floors="24-30" tags="thorny">
    <Lore>They leave a lasting impression on whoever follows.</Lore>
    <Attributes><Defense>5</Defense><Vitality>14</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked" chance="50%"><Thorns bonus="4 per thorny"/></Skill>
      <Skill on="Moved" cooldown="3">
        <If><EnemiesInSight/></If>
        <Afflict status="bleeding" stacks="2" target="enemies"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="hedgehog-cape" name="Hedgehog Cape" slot="cloak" rarity="uncommon" floors="1-6" tags="thorny">
    <Lore>The previous owner is still in there, asleep.</Lore>
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Hurt"><Thorns bonus="1"/></Skill>
    </Skills>
  </Item>

  <Item id="rose-locket" name="Rose Locket" slot="amulet" rarity="rare" floors="3-11" tags="thorny">
    <Lore>Holds a portrait of someone difficult.</Lore>
    <Attributes><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Killed" chance="50%"><If><Wearing tag="thorny" count="2"/></If><Heal bonus="1 per thorny"/></Skill>
      <Skill on="Hurt" chance="25%"><Thorns bonus="3"/></Skill>
    </Skills>
  </Item>

  <Item id="barbed-wire-ring" name="Barbed Wire Ring" slot="ring" rarity="common" floors="9-16" tags="thorny jagged">
    <Lore>Goes on easily.</Lore>
    <Attributes><Attack>4</Attack></Attributes>
    <Skills>
      <Skill on="Attacked" chance="10%"><Cancel/></Skill>
      <Skill on="Evaded"><Thorns bonus="3 per thorny"/><Afflict status="bleeding" stacks="2"/></Skill>
    </Skills>
  </Item>

  <Item id="sea-urchin" name="Sea Urchin" slot="charm" rarity="legendary" floors="11-21" tags="thorny toxic">
    <Lore>A pocket companion for people with spare pockets.</Lore>
    <Attributes><Defense>4</Defense><Vitality>11</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked">
        <Thorns bonus="3 per thorny" target="adjacent"/>
        <Afflict status="poisoned" target="adjacent"/>
      </Skill>
    </Skills>
  </Item>
</Content>
