<?xml version="1.0" encoding="UTF-8"?>
<!-- Force: choose where everybody stands. A push that a wall or a body stops short is a slam, so fight with
     their backs to something. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="yard-broom" name="Yard Broom" slot="weapon" rarity="common" floors="1-6" tags="hefty">
    <Lore>Makes sweeping statements.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="Hit" every="2"><Push distance="1"/></Skill>
      <Skill on="Slammed"><Damage bonus="3"/></Skill>
    </Skills>
  </Item>

  <Item id="plunger" name="Plunger" slot="offhand" rarity="common" floors="4-11" tags="hefty">
    <Lore>Brings people together, eventually.</Lore>
    <Attributes><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="Used" name="Unblock" cooldown="8">
        <Aim shape="bolt" range="5"/>
        <Pull distance="4"/>
        <Afflict status="stunned"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="pogo-stick" name="Pogo Stick" slot="feet" rarity="rare" floors="3-11" tags="hefty swift">
    <Lore>Dignity was only weighing you down.</Lore>
    <Attributes><Defense>1</Defense><Vitality>3</Vitality><Speed>1</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Bounce" cooldown="9">
        <Aim shape="burst" range="4"/>
        <Leap/>
        <Damage bonus="60% of Attack"/>
        <Push distance="1"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="boxing-gloves" name="Boxing Gloves" slot="hands" rarity="uncommon" floors="9-16" tags="hefty">
    <Lore>They make it a sport.</Lore>
    <Attributes><Attack>4</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="35%"><Push distance="2"/></Skill>
      <Skill on="Slammed"><Afflict status="stunned"/><Raise event="Stagger"/></Skill>
    </Skills>
  </Item>

  <Item id="rams-horns" name="Ram's Horns" slot="head" rarity="common" floors="14-23" tags="hefty">
    <Lore>For meetings.</Lore>
    <Attributes><Attack>3</Attack><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="Hit" cooldown="5"><Damage bonus="5"/><Push distance="2"/></Skill>
      <Skill on="Slammed"><Damage bonus="5 per hefty"/></Skill>
    </Skills>
  </Item>

  <Item id="rubber-ring" name="Rubber Ring" slot="ring" rarity="common" floors="19-30" tags="hefty odd">
    <Lore>Whatever they say bounces off you.</Lore>
    <Attributes><Defense>5</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="35%"><Push distance="2"/></Skill>
      <Skill on="Slammed"><Afflict status="shielded" stacks="10" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="ships-anchor" name="Ship's Anchor" slot="weapon" rarity="uncommon" floors="18-29" tags="hefty">
    <Lore>The ship is managing without.</Lore>
    <Attributes><Attack>15</Attack><Speed>-2</Speed></Attributes>
    <Skills>
      <Skill on="Used" name="Weigh Anchor" cooldown="7">
        <Aim shape="row" range="5"/>
        <Pull distance="4"/>
        <Strike/>
      </Skill>
      <Modifier attribute="Defense" bonus="+2 per hefty"/>
    </Skills>
  </Item>

  <Item id="wrecking-ball" name="Wrecking Ball" slot="charm" rarity="legendary" floors="22-30" tags="hefty">
    <Lore>A watch fob, for those with a lot of time to kill.</Lore>
    <Attributes><Attack>10</Attack><Speed>-1</Speed></Attributes>
    <Skills>
      <Skill on="Hit" every="2"><Push distance="3"/></Skill>
      <Skill on="Slammed">
        <Damage bonus="60% of Attack"/>
        <Damage bonus="60% of Attack" target="beside-other"/>
      </Skill>
    </Skills>
  </Item>
</Content>
