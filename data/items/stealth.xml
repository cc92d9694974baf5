<?xml version="1.0" encoding="UTF-8"?>
<!-- Stealth: strike first, from afar or from tall grass, at what has not noticed you. Marks make the rest of the
     fight short. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="slingshot" name="Slingshot" slot="offhand" rarity="rare" floors="1-6" tags="shady">
    <Lore>Undefeated against giants.</Lore>
    <Attributes><Attack>1</Attack><Defense>1</Defense></Attributes>
    <Skills>
      <Skill on="Used" name="Sling" cooldown="10"><Aim shape="bolt" range="7"/><Strike/></Skill>
      <Skill on="Attacking"><If><OtherUnaware/></If><Attribute name="Attack" bonus="+50%"/></Skill>
    </Skills>
  </Item>

  <Item id="domino-mask" name="Domino Mask" slot="head" rarity="common" floors="4-11" tags="shady">
    <Lore>Nobody will ever know it is you.</Lore>
    <Attributes><Attack>1</Attack><Defense>1</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking">
        <If><HealthAtLeast share="100%" who="other"/></If>
        <Afflict status="marked" turns="2"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="potted-fern" name="Potted Fern" slot="offhand" rarity="uncommon" floors="9-16" tags="shady">
    <Lore>Act natural.</Lore>
    <Attributes><Defense>3</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Lurk" cooldown="15">
        <Aim shape="self"/>
        <ChangeTerrain to="tall-grass" radius="2"/>
      </Skill>
      <Modifier attribute="Attack" bonus="+35%"><If><StandingOn terrain="tall-grass"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="blowpipe" name="Blowpipe" slot="weapon" rarity="uncommon" floors="13-21" tags="shady toxic">
    <Lore>Remember which way to breathe.</Lore>
    <Attributes><Attack>8</Attack></Attributes>
    <Skills>
      <Skill on="Used" name="Dart" cooldown="4">
        <Aim shape="bolt" range="8"/>
        <Strike/>
        <Afflict status="poisoned" stacks="2"/>
      </Skill>
      <Skill on="DealingDamage"><If><OtherUnaware/></If><Adjust bonus="+30% per shady"/></Skill>
    </Skills>
  </Item>

  <Item id="ninja-tabi" name="Ninja Tabi" grammar="plural" slot="feet" rarity="rare" floors="19-29" tags="shady swift">
    <Lore>You did not see these.</Lore>
    <Attributes><Attack>4</Attack><Defense>2</Defense><Speed>2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Shadowstep" cooldown="12"><Aim shape="pick" range="8"/><Leap/><Strike/></Skill>
      <Skill on="DealingDamage"><If><OtherUnaware/></If><Repeat/></Skill>
    </Skills>
  </Item>

  <Item id="cardboard-box" name="Cardboard Box" slot="body" rarity="common" floors="19-30" tags="shady odd">
    <Lore>Must have been the wind.</Lore>
    <Attributes><Defense>7</Defense><Vitality>14</Vitality></Attributes>
    <Skills>
      <Skill on="Waited" cooldown="8"><If><EnemiesInSight/></If><Afflict status="veiled" target="self"/></Skill>
      <Skill on="Evaded"><Afflict status="marked"/></Skill>
    </Skills>
  </Item>

  <Item id="throwing-stars" name="Throwing Stars" slot="hands" rarity="uncommon" floors="24-30" tags="shady blade">
    <Lore>Make a wish.</Lore>
    <Attributes><Attack>9</Attack></Attributes>
    <Skills>
      <Skill on="Used" name="Fling" cooldown="12">
        <Aim shape="bolt" range="6" hits="3"/>
        <Damage bonus="30% of Attack"/>
        <Afflict status="bleeding"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="borrowed-shadow" name="Borrowed Shadow" slot="cloak" rarity="rare" floors="24-30" tags="shady">
    <Lore>Its owner has been very pale about it.</Lore>
    <Attributes><Attack>4</Attack><Defense>5</Defense></Attributes>
    <Skills>
      <Skill on="Killed"><Afflict status="veiled" target="self"/></Skill>
      <Skill on="Attacking">
        <If><Has status="veiled"/></If>
        <Attribute name="Attack" bonus="+25% per shady"/>
        <Afflict status="marked"/>
      </Skill>
    </Skills>
  </Item>
</Content>
