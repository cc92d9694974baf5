<?xml version="1.0" encoding="UTF-8"?>
<!-- Bulwark: stack Defense, then turn it into a weapon. Some pieces answer an evaded blow. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="paving-slab" name="Paving Slab" slot="weapon" rarity="uncommon" floors="4-11" tags="shield hefty">
    <Lore>The road less travelled, since you took it.</Lore>
    <Attributes><Attack>2</Attack><Defense>2</Defense><Speed>-2</Speed></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+40% of Defense"/>
      <Skill on="Hit" every="4"><Damage bonus="50% of Defense"/><Afflict status="rooted"/></Skill>
    </Skills>
  </Item>

  <Item id="tower-shield" name="Tower Shield" slot="offhand" rarity="common" floors="9-16" tags="shield hefty">
    <Lore>Planning permission is pending.</Lore>
    <Attributes><Defense>6</Defense><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Attacked" chance="15%"><Cancel/></Skill>
      <Skill on="Evaded">
        <Push distance="1"/>
        <Afflict status="shielded" stacks="25% of Defense" target="self"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="great-helm" name="Great Helm" slot="head" rarity="uncommon" floors="13-21" tags="shield">
    <Lore>You cannot see danger, and it works surprisingly well.</Lore>
    <Attributes><Defense>4</Defense><Vitality>6</Vitality><Luck>-5</Luck></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+10% per shield"/>
      <Skill on="Afflicted"><Cure status="stunned"/><Cure status="afraid"/></Skill>
    </Skills>
  </Item>

  <Item id="turtle-shell" name="Turtle Shell" slot="body" rarity="rare" floors="19-29" tags="shield">
    <Lore>Home is where the hits land.</Lore>
    <Attributes><Defense>11</Defense><Vitality>11</Vitality><Speed>-2</Speed></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+15% per adjacent enemy"/>
      <Skill on="Waited Hurt" cooldown="6">
        <If><AdjacentEnemies/></If>
        <Afflict status="shielded" stacks="50% of Defense" turns="3" target="self"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="anvil-gauntlets" name="Anvil Gauntlets" slot="hands" rarity="legendary" floors="22-30" tags="shield hefty">
    <Lore>Bring your own hammer, or be one.</Lore>
    <Attributes><Attack>6</Attack><Defense>6</Defense><Speed>-3</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="50% of Defense"/></Skill>
      <Skill on="Slammed"><Damage bonus="100% of Defense"/></Skill>
    </Skills>
  </Item>

  <Item id="lead-boots" name="Lead Boots" slot="feet" rarity="common" floors="1-6" tags="shield">
    <Lore>Nobody will sweep you off your feet.</Lore>
    <Attributes><Defense>1</Defense><Vitality>3</Vitality><Speed>-1</Speed></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+2"><If><AdjacentEnemies count="1"/></If></Modifier>
      <Resist element="shock" share="50%"/>
    </Skills>
  </Item>

  <Item id="chain-curtain" name="Chain Curtain" slot="cloak" rarity="common" floors="4-11" tags="shield">
    <Lore>Keeps out flies, up to about man-size.</Lore>
    <Attributes><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="TakingDamage"><If><AmountAtLeast amount="6"/></If><Adjust bonus="-2"/></Skill>
    </Skills>
  </Item>

  <Item id="keystone-pendant" name="Keystone Pendant" slot="amulet" rarity="rare" floors="9-16" tags="shield">
    <Lore>Somewhere, an arch is having a bad day.</Lore>
    <Attributes><Defense>2</Defense><Vitality>7</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Vitality" bonus="+100% of Defense"/>
      <Skill on="Evaded"><Attribute name="Attack" bonus="+100% of Defense"/></Skill>
    </Skills>
  </Item>

  <Item id="rivet-ring" name="Rivet Ring" slot="ring" rarity="common" floors="14-23" tags="shield">
    <Lore>Holds you together at the one finger.</Lore>
    <Attributes><Defense>6</Defense></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+2 per shield"/>
      <Modifier attribute="Attack" bonus="+25%"><If><Has status="shielded"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="pet-rock" name="Pet Rock" slot="charm" rarity="uncommon" floors="18-29" tags="shield thorny">
    <Lore>Knows "stay" and "attack".</Lore>
    <Attributes><Defense>4</Defense><Vitality>11</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="50%"><Thorns bonus="40% of Defense"/></Skill>
    </Skills>
  </Item>
</Content>
