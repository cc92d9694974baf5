<?xml version="1.0" encoding="UTF-8"?>
<!-- Poison: stack it, stay alive, and wait. Some pieces cash the stacks in, and some want their wearer poisoned
     too. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="stinging-nettle" name="Stinging Nettle" slot="hands" rarity="common" floors="1-6" tags="toxic thorny">
    <Lore>Grasp firmly, says someone who has not.</Lore>
    <Attributes><Attack>1</Attack><Vitality>2</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" chance="50%"><Afflict status="poisoned"/></Skill>
    </Skills>
  </Item>

  <Item id="toadstool-cap" name="Toadstool Cap" slot="head" rarity="uncommon" floors="4-11" tags="toxic">
    <Lore>The spots are a list of side effects.</Lore>
    <Attributes><Defense>1</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><Afflict status="poisoned"/></Skill>
      <Resist element="poison" share="50%"/>
    </Skills>
  </Item>

  <Item id="viper-whip" name="Viper Whip" slot="weapon" rarity="uncommon" floors="9-16" tags="toxic">
    <Lore>It has opinions about being cracked.</Lore>
    <Attributes><Attack>5</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="poisoned" stacks="2"/></Skill>
      <Skill on="Inflicted" cooldown="1"><Afflict status="poisoned" stacks="2" target="beside-other"/></Skill>
    </Skills>
  </Item>

  <Item id="poisoners-ring" name="Poisoner's Ring" slot="ring" rarity="common" floors="4-11" tags="toxic shady">
    <Lore>The lid sticks, usually at dinner.</Lore>
    <Attributes><Attack>2</Attack></Attributes>
    <Skills>
      <Skill on="Hit">
        <If><Has status="poisoned" who="other" stacks="0"/></If>
        <Afflict status="poisoned" stacks="2 per toxic"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="plague-mask" name="Plague Mask" slot="head" rarity="rare" floors="14-21" tags="toxic">
    <Lore>The beak is full of herbs and bad news.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Resist element="poison" share="100%"/>
      <Skill on="Used" name="Outbreak" cooldown="12">
        <Aim shape="burst" range="5"/>
        <Afflict status="poisoned" stacks="4"/>
        <ChangeTerrain to="miasma" target="other"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="toadskin-cloak" name="Toadskin Cloak" slot="cloak" rarity="common" floors="14-23" tags="toxic">
    <Lore>Nobody has kissed it twice.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Attacked"><Afflict status="poisoned" stacks="1 per toxic"/></Skill>
      <Skill on="Attacked">
        <If><Has status="poisoned" who="other" stacks="4-99"/></If>
        <Afflict status="weakened"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="hemlock-teacup" name="Hemlock Teacup" slot="offhand" rarity="uncommon" floors="18-29" tags="toxic kitchen">
    <Lore>Settles any philosophical question.</Lore>
    <Attributes><Defense>4</Defense><Vitality>11</Vitality></Attributes>
    <Skills>
      <Skill on="Attacking" cooldown="8">
        <Afflict status="poisoned" stacks="5" target="adjacent"/>
        <Afflict status="poisoned" stacks="1" turns="3" target="self"/>
      </Skill>
      <Modifier attribute="Attack" bonus="+30%"><If><Has status="poisoned"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="scorpion-tail" name="Scorpion Tail" slot="charm" rarity="uncommon" floors="24-30" tags="toxic">
    <Lore>It promised not to. It is in its nature.</Lore>
    <Attributes><Attack>7</Attack><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Hit"><Afflict status="poisoned" stacks="3"/></Skill>
      <Skill on="Hit" every="3"><Damage bonus="3 per poisoned on other" element="poison"/></Skill>
    </Skills>
  </Item>
</Content>
