<?xml version="1.0" encoding="UTF-8"?>
<!-- Lamplighter: the mod that the tutorial, ../modding.md, builds. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../data/overladen.xsd">
  <Event id="Kindled" means="something has caught"/>

  <Item id="lit-taper" name="Lit Taper" slot="weapon" rarity="common" floors="1-6" tags="lamp">
    <Lore>Do not run with it.</Lore>
    <Attributes><Attack>2</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="40%"><Damage bonus="2" element="fire"/><Raise event="Kindled"/></Skill>
    </Skills>
  </Item>

  <Item id="oil-can" name="Oil Can" slot="offhand" rarity="uncommon" floors="1-6" tags="lamp">
    <Lore>It drips where it should not.</Lore>
    <Skills>
      <Skill on="Kindled"><Damage bonus="1 per lamp" element="fire"/></Skill>
    </Skills>
  </Item>

  <Item id="storm-lantern" name="Storm Lantern" slot="charm" rarity="rare" floors="2-8" tags="lamp">
    <Lore>It saves up.</Lore>
    <Skills>
      <Skill on="Kindled"><Charge most="5"/></Skill>
      <Skill on="Used" name="Unshutter">
        <If><Charges/></If>
        <Aim shape="row" range="4"/>
        <Damage bonus="3 per charge" element="fire"/>
        <Spend/>
      </Skill>
    </Skills>
  </Item>

  <Monster id="lamp-moth" name="Lamp Moth" glyph="m" color="yellow" flies="true" habit="patrol">
    <Lore>It has never once learnt.</Lore>
    <Attributes><Attack>3</Attack><Vitality>12</Vitality></Attributes>
    <Skills>
      <Resist element="fire" share="-100%"/>
      <Skill on="Used" name="Dust" cooldown="5">
        <Aim shape="row" range="3" windup="1"/>
        <Damage bonus="4"/>
      </Skill>
    </Skills>
  </Monster>

  <Sprite id="lamp-moth" palette="base">
    ................
    ....k......k....
    .....k....k.....
    .kkk..kkkk..kkk.
    kWWWkkyBByk.kWWk
    kWYYWkBBBBkkWYwk
    kWY3YWkbbkWY3Ywk
    kWYYYwkBbkwYYYwk
    .kWwwwkBbkwww9k.
    ..kkkwkBbkwkkk..
    ..kWwwkBbkww9k..
    .kWYwwkb5kwwY9k.
    .kww9k.kk.kw99k.
    ..kkk......kkk..
    ................
    ................
  </Sprite>

  <Profile id="floor-1" name="The Lamp Room">
    <Monsters count="3-4"><Spawn id="lamp-moth" weight="2"/><Spawn id="rat"/></Monsters>
  </Profile>

  <Scenario id="the-lantern-saves-up-and-spends" seed="3">
    <Map>
      ######
      #@a.b#
      ######
    </Map>
    <Hero items="lit-taper oil-can storm-lantern">
      <Attributes><Attack>1</Attack><Vitality>99</Vitality><Luck>200</Luck></Attributes>
    </Hero>
    <Place at="a" monster="rat" health="1"/>
    <Place at="b" monster="lamp-moth" unaware="true"/>
    <Do>east</Do>
    <Expect who="a" alive="false"/>
    <Do at="b">use</Do>
    <Expect who="b" health="6"/>
  </Scenario>
</Content>
