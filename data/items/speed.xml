<?xml version="1.0" encoding="UTF-8"?>
<!-- Speed: act more often, and make each step and each dodge count. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="quicksilver-rapier" name="Quicksilver Rapier" slot="weapon" rarity="rare" floors="19-29" tags="swift blade">
    <Lore>The point arrives some time before the argument.</Lore>
    <Attributes><Attack>10</Attack><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="75% of Speed"/></Skill>
      <Skill on="Hit" cooldown="2"><If><Has status="hasted"/></If><Strike/></Skill>
    </Skills>
  </Item>

  <Item id="paper-fan" name="Paper Fan" slot="offhand" rarity="common" floors="24-30" tags="swift">
    <Lore>Deflects blows, questions and suitors.</Lore>
    <Attributes><Defense>5</Defense><Speed>5</Speed></Attributes>
    <Skills>
      <Skill on="Attacked" chance="18%"><Cancel/></Skill>
      <Skill on="Evaded"><Afflict status="chilled" stacks="2"/><Push distance="2"/></Skill>
    </Skills>
  </Item>

  <Item id="winged-cap" name="Winged Cap" slot="head" rarity="common" floors="1-6" tags="swift">
    <Lore>The wings are for morale.</Lore>
    <Attributes><Defense>1</Defense><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Killed"><Afflict status="hasted" turns="3" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="racing-silks" name="Racing Silks" slot="body" rarity="uncommon" floors="4-11" tags="swift">
    <Lore>Stripes have been shown to help.</Lore>
    <Attributes><Defense>3</Defense><Speed>1</Speed></Attributes>
    <Skills>
      <Modifier attribute="Speed" bonus="+1 per swift"/>
      <Modifier attribute="Defense" bonus="+50% of Speed"/>
    </Skills>
  </Item>

  <Item id="jugglers-gloves" name="Juggler's Gloves" slot="hands" rarity="common" floors="9-16" tags="swift">
    <Lore>There is always one more knife in the air.</Lore>
    <Attributes><Attack>3</Attack><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Hit" chance="25%"><Attribute name="Speed" bonus="+40"/></Skill>
      <Skill on="AbilityUsed"><Damage bonus="2 per swift" target="adjacent"/></Skill>
    </Skills>
  </Item>

  <Item id="seven-league-boots" name="Seven-League Boots" slot="feet" rarity="legendary" floors="11-21" tags="swift">
    <Lore>Awkward indoors.</Lore>
    <Attributes><Defense>4</Defense><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Stride" cooldown="5">
        <Aim shape="burst" range="8" radius="0"/>
        <Leap/>
        <Strike target="adjacent"/>
      </Skill>
      <Skill on="Entered"><Attribute name="Attack" bonus="+10% per swift"/></Skill>
    </Skills>
  </Item>

  <Item id="storm-cloak" name="Storm Cloak" slot="cloak" rarity="uncommon" floors="18-29" tags="swift stormy">
    <Lore>Changeable, with outbreaks of violence later.</Lore>
    <Attributes><Defense>4</Defense><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Attacked" chance="12%"><Cancel/></Skill>
      <Skill on="Evaded"><Damage bonus="15" element="shock" target="enemies"/></Skill>
    </Skills>
  </Item>

  <Item id="hourglass-pendant" name="Hourglass Pendant" slot="amulet" rarity="rare" floors="24-30" tags="swift clockwork">
    <Lore>Borrowed time, at a reasonable rate.</Lore>
    <Attributes><Vitality>14</Vitality><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Stop Time" per-floor="1">
        <Aim shape="sight"/>
        <Afflict status="stunned" turns="2"/>
      </Skill>
      <Modifier attribute="Attack" bonus="+50% of Speed"/>
    </Skills>
  </Item>

  <Item id="hummingbird-ring" name="Hummingbird Ring" slot="ring" rarity="uncommon" floors="1-6" tags="swift">
    <Lore>Do not let it near the jam.</Lore>
    <Attributes><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Hit" every="3"><Damage bonus="2 per swift"/><Attribute name="Speed" bonus="+5"/></Skill>
    </Skills>
  </Item>

  <Item id="coffee-pot" name="Coffee Pot" slot="charm" rarity="common" floors="4-11" tags="swift kitchen">
    <Lore>Sleep is for the things you are about to hit.</Lore>
    <Attributes><Vitality>4</Vitality><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Pickup Bloodrush">
        <Afflict status="hasted" turns="6" target="self"/>
        <Cure status="chilled"/>
      </Skill>
    </Skills>
  </Item>
</Content>
