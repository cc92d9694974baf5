<?xml version="1.0" encoding="UTF-8"?>
<!-- Low health: strongest on the brink, with a few ways back from it. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="berserkers-axe" name="Berserker's Axe" slot="weapon" rarity="uncommon" floors="24-30" tags="grim blade">
    <Lore>It has no safe end.</Lore>
    <Attributes><Attack>16</Attack></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+30% of missing health"/>
      <Skill on="Hurt" cooldown="4"><If><HealthBelow share="50%"/></If><Strike target="adjacent"/></Skill>
    </Skills>
  </Item>

  <Item id="coffin-lid" name="Coffin Lid" slot="offhand" rarity="uncommon" floors="1-6" tags="grim shield">
    <Lore>You were going to need one anyway.</Lore>
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+5"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="bloody-bandage" name="Bloody Bandage" slot="head" rarity="common" floors="4-11" tags="grim blood">
    <Lore>Holds the ideas in.</Lore>
    <Attributes><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Killed"><If><HealthBelow share="50%"/></If><Heal bonus="3"/><Raise event="Bloodrush"/></Skill>
    </Skills>
  </Item>

  <Item id="hair-shirt" name="Hair Shirt" slot="body" rarity="common" floors="9-16" tags="grim">
    <Lore>Makes everything else feel like an improvement.</Lore>
    <Attributes><Defense>3</Defense><Vitality>10</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Afflict status="enraged" target="self"/></Skill>
      <Modifier attribute="Attack" bonus="+2 per grim"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="split-knuckles" name="Split Knuckles" slot="hands" rarity="common" floors="14-23" tags="grim">
    <Lore>You should see the wall.</Lore>
    <Attributes><Attack>6</Attack></Attributes>
    <Skills>
      <Skill on="Hit">
        <If><HealthAtLeast share="50%"/></If>
        <Damage bonus="40%"/>
        <Damage bonus="1" target="self"/>
      </Skill>
      <Modifier attribute="Attack" bonus="+40%"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="dead-mans-boots" name="Dead Man's Boots" slot="feet" rarity="uncommon" floors="18-29" tags="grim">
    <Lore>He had hardly broken them in.</Lore>
    <Attributes><Defense>4</Defense><Vitality>11</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Speed" bonus="+3 per grim"><If><HealthBelow share="50%"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="tattered-shroud" name="Tattered Shroud" slot="cloak" rarity="rare" floors="24-30" tags="grim">
    <Lore>Death assumes you have been seen to.</Lore>
    <Attributes><Defense>5</Defense><Vitality>15</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked" chance="40%"><If><HealthBelow share="50%"/></If><Cancel/></Skill>
      <Skill on="Evaded"><Afflict status="afraid" turns="2"/></Skill>
    </Skills>
  </Item>

  <Item id="phoenix-feather" name="Phoenix Feather" slot="amulet" rarity="legendary" floors="4-15" tags="grim fiery">
    <Lore>Good for one dramatic reconsideration.</Lore>
    <Attributes><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Dying">
        <Cancel/>
        <Heal bonus="50% of Vitality"/>
        <Damage bonus="10" element="fire" target="adjacent"/>
        <Destroy/>
      </Skill>
      <Resist element="fire" share="50%"/>
    </Skills>
  </Item>

  <Item id="mourning-ring" name="Mourning Ring" slot="ring" rarity="rare" floors="3-11" tags="grim">
    <Lore>Bought in advance, to save the family trouble.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><If><HealthBelow share="50%"/></If><Vampiric bonus="25%"/></Skill>
    </Skills>
  </Item>

  <Item id="canary-cage" name="Canary Cage" slot="charm" rarity="common" floors="9-16" tags="grim">
    <Lore>When it stops singing, so does everyone else.</Lore>
    <Attributes><Vitality>13</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" per-floor="1">
        <If><HealthBelow share="40%"/><EnemiesInSight/></If>
        <Heal bonus="12"/>
        <Cripple target="adjacent"/>
      </Skill>
      <Resist element="poison" share="50%"/>
    </Skills>
  </Item>
</Content>
