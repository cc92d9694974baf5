<?xml version="1.0" encoding="UTF-8"?>
<!-- Frost: Chill slows a foe a little more with each stack, and other pieces shatter what is cold enough. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="icicle" name="Icicle" slot="weapon" rarity="uncommon" floors="1-6" tags="icy blade">
    <Lore>The perfect crime, if you are quick about it.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="chilled"/></Skill>
      <Skill on="Hit">
        <If><Has status="chilled" who="other" stacks="3-4"/></If>
        <Damage bonus="4" element="frost"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="bobble-hat" name="Bobble Hat" slot="head" rarity="common" floors="1-6" tags="icy">
    <Lore>Your mother was right.</Lore>
    <Attributes><Defense>1</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked" chance="50%"><Afflict status="chilled"/></Skill>
      <Resist element="frost" share="50%"/>
    </Skills>
  </Item>

  <Item id="snowball" name="Snowball" slot="offhand" rarity="common" floors="4-11" tags="icy">
    <Lore>There is a stone in it. There is always a stone in it.</Lore>
    <Attributes><Defense>2</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Pelt" cooldown="7">
        <Aim shape="bolt" range="6"/>
        <Damage bonus="4" element="frost"/>
        <Afflict status="chilled" stacks="3"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="frostbitten-mittens" name="Frostbitten Mittens" slot="hands" rarity="common" floors="9-16" tags="icy">
    <Lore>Most of the fingers are still in them.</Lore>
    <Attributes><Attack>4</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="chilled"/><Damage bonus="1 per chilled on other" element="frost"/></Skill>
      <Resist element="fire" share="-25%"/>
    </Skills>
  </Item>

  <Item id="snow-globe" name="Snow Globe" slot="charm" rarity="rare" floors="9-16" tags="icy">
    <Lore>Shake it, and the weather is everyone's problem.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Blizzard" per-floor="2">
        <Aim shape="sight"/>
        <Damage bonus="3 per icy" element="frost"/>
        <Afflict status="chilled" stacks="4"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="yeti-pelt" name="Yeti Pelt" slot="cloak" rarity="uncommon" floors="13-21" tags="icy">
    <Lore>Proof at last, and you are wearing it.</Lore>
    <Attributes><Defense>4</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Afflict status="chilled" target="adjacent"/></Skill>
      <Skill on="TakingDamage">
        <If><Has status="chilled" who="other"/></If>
        <Adjust bonus="-7% per chilled on other"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="snowshoes" name="Snowshoes" slot="feet" rarity="uncommon" floors="18-29" tags="icy">
    <Lore>Tennis was never going to catch on down here.</Lore>
    <Attributes><Defense>4</Defense><Vitality>10</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked"><ChangeTerrain to="ice" radius="1"/></Skill>
      <Modifier attribute="Defense" bonus="+55%"><If><StandingOn terrain="ice"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="glacier-pick" name="Glacier Pick" slot="weapon" rarity="rare" floors="24-30" tags="icy">
    <Lore>Gets there in the end, and takes the valley with it.</Lore>
    <Attributes><Attack>15</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="chilled"/></Skill>
      <Skill on="Hit">
        <If><Has status="chilled" who="other" stacks="3-4"/></If>
        <Damage bonus="100%" element="frost"/>
        <Cure status="chilled" target="other"/>
        <Afflict status="stunned"/>
      </Skill>
    </Skills>
  </Item>
</Content>
