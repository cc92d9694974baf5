<?xml version="1.0" encoding="UTF-8"?>
<!-- Oddments from the kitchen: a set that feeds its wearer, and is handy in a crowd. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="frying-pan" name="Frying Pan" slot="weapon" rarity="uncommon" floors="1-6" tags="kitchen">
    <Lore>Out of it is generally worse.</Lore>
    <Attributes><Attack>2</Attack><Defense>1</Defense></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="2" target="adjacent"/></Skill>
    </Skills>
  </Item>

  <Item id="pot-lid" name="Pot Lid" slot="offhand" rarity="common" floors="4-11" tags="kitchen shield">
    <Lore>Keeps things from boiling over.</Lore>
    <Attributes><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="Attacked" every="5"><Cancel/></Skill>
      <Resist element="fire" share="25%"/>
    </Skills>
  </Item>

  <Item id="chefs-hat" name="Chef's Hat" slot="head" rarity="rare" floors="9-16" tags="kitchen">
    <Lore>Sees the dungeon as a menu.</Lore>
    <Attributes><Defense>2</Defense><Vitality>7</Vitality></Attributes>
    <Skills>
      <Skill on="Killed" per-floor="5"><If><OtherIs tag="beastly"/></If><Heal bonus="2 per kitchen"/></Skill>
      <Skill on="Killed" per-floor="5"><If><Has status="burning" who="other"/></If><Heal bonus="4"/></Skill>
    </Skills>
  </Item>

  <Item id="pickle-barrel" name="Pickle Barrel" slot="body" rarity="common" floors="14-23" tags="kitchen">
    <Lore>Preserves the contents, if not their dignity.</Lore>
    <Attributes><Defense>5</Defense><Vitality>14</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Vitality" bonus="+6 per kitchen"/>
      <Resist element="poison" share="75%"/>
    </Skills>
  </Item>

  <Item id="oven-gloves" name="Oven Gloves" slot="hands" rarity="uncommon" floors="18-29" tags="kitchen fiery">
    <Lore>For handling things that are not done yet.</Lore>
    <Attributes><Attack>4</Attack><Defense>4</Defense></Attributes>
    <Skills>
      <Resist element="fire" share="60%"/>
      <Skill on="DealingDamage"><If><ElementIs element="fire"/></If><Adjust bonus="+20% per kitchen"/></Skill>
      <Skill on="Hit" every="2"><Damage bonus="6" element="fire"/></Skill>
    </Skills>
  </Item>

  <Item id="baguette-stilts" name="Baguette Stilts" slot="feet" rarity="common" floors="24-30" tags="kitchen">
    <Lore>Stale enough to stand on. Edible in a crisis.</Lore>
    <Attributes><Attack>5</Attack><Vitality>15</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" uses="6">
        <If><HealthBelow share="40%"/><EnemiesInSight/></If>
        <Heal bonus="6 per kitchen"/>
        <Afflict status="mending" turns="3" target="self"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="tablecloth" name="Tablecloth" slot="cloak" rarity="common" floors="1-6" tags="kitchen">
    <Lore>Whip it away and the monster stays standing.</Lore>
    <Attributes><Vitality>5</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked" chance="10%"><Cancel/></Skill>
      <Skill on="Evaded"><Attribute name="Attack" bonus="+100%"/></Skill>
    </Skills>
  </Item>

  <Item id="garlic-braid" name="Garlic Braid" slot="amulet" rarity="uncommon" floors="4-11" tags="kitchen">
    <Lore>Also effective against the living.</Lore>
    <Attributes><Vitality>8</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked" chance="30%">
        <If><OtherIs tag="undead"/></If>
        <Afflict status="afraid"/>
        <Raise event="Stagger"/>
      </Skill>
      <Modifier attribute="Defense" bonus="+1 per kitchen"/>
    </Skills>
  </Item>

  <Item id="onion-ring" name="Onion Ring" slot="ring" rarity="common" floors="9-16" tags="kitchen">
    <Lore>It brings a tear to every eye.</Lore>
    <Attributes><Attack>2</Attack><Vitality>7</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="30%"><Afflict status="weakened" target="adjacent"/></Skill>
    </Skills>
  </Item>

  <Item id="pepper-mill" name="Pepper Mill" slot="charm" rarity="legendary" floors="11-21" tags="kitchen">
    <Lore>Say when.</Lore>
    <Attributes><Attack>4</Attack><Vitality>11</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking" chance="25%"><Cripple target="adjacent"/><Raise event="Stagger"/></Skill>
      <Modifier attribute="Attack" bonus="+3 per kitchen"/>
    </Skills>
  </Item>
</Content>
