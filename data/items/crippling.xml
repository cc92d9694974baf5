<?xml version="1.0" encoding="UTF-8"?>
<!-- Crippling: a foe that loses its attack costs nothing. Most cripples raise Stagger, which other pieces
     punish. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="rubber-mallet" name="Rubber Mallet" slot="weapon" rarity="common" floors="1-6" tags="binding">
    <Lore>Adjusts attitudes without marking the finish.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="20%"><Cripple/><Raise event="Stagger"/></Skill>
    </Skills>
  </Item>

  <Item id="fishing-net" name="Fishing Net" slot="offhand" rarity="common" floors="4-11" tags="binding">
    <Lore>You should have seen the one that got away.</Lore>
    <Attributes><Defense>3</Defense></Attributes>
    <Skills>
      <Skill on="Used" name="Cast Net" cooldown="10">
        <Aim shape="burst" range="4"/>
        <Afflict status="rooted" turns="3"/>
        <Cripple/>
        <Raise event="Stagger"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="gorgon-mask" name="Gorgon Mask" slot="head" rarity="rare" floors="9-16" tags="binding">
    <Lore>Do not check how it looks on you.</Lore>
    <Attributes><Defense>2</Defense><Vitality>7</Vitality><Luck>-4</Luck></Attributes>
    <Skills>
      <Skill on="Attacked" every="4"><Afflict status="stunned"/><Raise event="Stagger"/></Skill>
      <Skill on="Attacking">
        <If><Has status="stunned" who="other"/></If>
        <Attribute name="Attack" bonus="+40%"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="jailers-coat" name="Jailer's Coat" slot="body" rarity="uncommon" floors="13-21" tags="binding">
    <Lore>A key for every occasion but this one.</Lore>
    <Attributes><Defense>4</Defense><Vitality>13</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Defense" bonus="+2 per binding"/>
      <Skill on="Stagger"><Afflict status="marked"/><Afflict status="rooted"/></Skill>
    </Skills>
  </Item>

  <Item id="thumbscrews" name="Thumbscrews" slot="hands" rarity="uncommon" floors="18-29" tags="binding">
    <Lore>The instructions say finger-tight.</Lore>
    <Attributes><Attack>8</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="12%"><Cripple/><Raise event="Stagger"/></Skill>
      <Skill on="Stagger"><Damage bonus="7 per binding"/></Skill>
    </Skills>
  </Item>

  <Item id="earthquake-boots" name="Earthquake Boots" slot="feet" rarity="legendary" floors="22-30" tags="binding hefty">
    <Lore>The downstairs neighbours have written twice.</Lore>
    <Attributes><Attack>6</Attack><Defense>6</Defense></Attributes>
    <Skills>
      <Skill on="Hit" chance="25%"><Cripple target="adjacent"/><Raise event="Stagger"/></Skill>
      <Skill on="Stagger" cooldown="1"><Damage bonus="30% of Attack" target="enemies"/></Skill>
    </Skills>
  </Item>

  <Item id="cobweb-shawl" name="Cobweb Shawl" slot="cloak" rarity="common" floors="1-6" tags="binding">
    <Lore>Hand-made, eight at a time.</Lore>
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Hurt" chance="20%"><Cripple/><Afflict status="rooted"/><Raise event="Stagger"/></Skill>
    </Skills>
  </Item>

  <Item id="hypnotists-watch" name="Hypnotist's Watch" slot="amulet" rarity="uncommon" floors="4-11" tags="binding">
    <Lore>You are getting very fond of this amulet.</Lore>
    <Attributes><Vitality>8</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" per-floor="2">
        <If><EnemiesInSight count="2-99"/></If>
        <Afflict status="charmed" turns="3"/>
        <Raise event="Stagger"/>
      </Skill>
      <Skill on="Stagger"><Attribute name="Attack" bonus="+50%"/></Skill>
    </Skills>
  </Item>

  <Item id="manacle" name="Manacle" slot="ring" rarity="common" floors="9-16" tags="binding">
    <Lore>Half of a committed relationship.</Lore>
    <Attributes><Attack>2</Attack><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Hit" every="3"><If><AdjacentEnemies count="1"/></If><Cripple/><Raise event="Stagger"/></Skill>
    </Skills>
  </Item>

  <Item id="rag-doll" name="Rag Doll" slot="charm" rarity="rare" floors="14-21" tags="binding">
    <Lore>It looks a little like everybody.</Lore>
    <Attributes><Attack>3</Attack><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="15%"><Cripple/><Raise event="Stagger"/></Skill>
      <Skill on="Stagger"><Damage bonus="40% of Attack" target="random"/></Skill>
    </Skills>
  </Item>
</Content>
