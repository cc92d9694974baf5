<?xml version="1.0" encoding="UTF-8"?>
<!-- Summons: let somebody else be hit. Every call is limited by the floor, and some pieces arm, or avenge,
     whoever comes. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="dog-whistle" name="Dog Whistle" slot="amulet" rarity="uncommon" floors="1-6" tags="loyal">
    <Lore>You hear nothing. Something small hears everything.</Lore>
    <Attributes><Vitality>5</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Whistle" per-floor="1">
        <If><EnemiesInSight/></If>
        <Summon monster="terrier" turns="25"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="beehive-hairdo" name="Beehive Hairdo" slot="head" rarity="rare" floors="3-11" tags="loyal toxic">
    <Lore>It is not just a name.</Lore>
    <Attributes><Defense>1</Defense><Vitality>5</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" chance="50%" per-floor="4">
        <If><EnemiesInSight/></If>
        <Summon monster="loyal-bee" turns="8"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="shepherds-crook" name="Shepherd's Crook" slot="weapon" rarity="common" floors="9-16" tags="loyal">
    <Lore>The only honest crook down here.</Lore>
    <Attributes><Attack>6</Attack></Attributes>
    <Skills>
      <Skill on="Attacked" every="4" per-floor="2"><Summon monster="battering-ram" turns="12"/></Skill>
      <Skill on="Killed"><Afflict status="hasted" target="allies"/></Skill>
    </Skills>
  </Item>

  <Item id="sock-puppet" name="Sock Puppet" slot="hands" rarity="common" floors="9-16" tags="loyal odd">
    <Lore>It says what you are all thinking.</Lore>
    <Attributes><Attack>2</Attack><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Hit" every="5" per-floor="3"><Summon monster="stray-sock" turns="8"/></Skill>
      <Skill on="AllyDied"><Afflict status="enraged" stacks="3" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="regimental-drum" name="Regimental Drum" slot="offhand" rarity="uncommon" floors="13-21" tags="loyal">
    <Lore>Beaten daily, and still keen.</Lore>
    <Attributes><Defense>4</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Muster" per-floor="1">
        <If><EnemiesInSight/></If>
        <Summon monster="tin-soldier" count="2" turns="15"/>
      </Skill>
      <Skill on="Hit"><Afflict status="enraged" target="allies"/></Skill>
    </Skills>
  </Item>

  <Item id="gravediggers-spade" name="Gravedigger's Spade" slot="weapon" rarity="rare" floors="19-29" tags="loyal grim">
    <Lore>Works in both directions.</Lore>
    <Attributes><Attack>12</Attack></Attributes>
    <Skills>
      <Skill on="Killed" per-floor="3"><Summon monster="old-bones" turns="20" target="other"/></Skill>
      <Skill on="AllyDied"><Damage bonus="15" target="beside-other"/></Skill>
    </Skills>
  </Item>

  <Item id="nesting-doll" name="Nesting Doll" slot="charm" rarity="uncommon" floors="18-29" tags="loyal">
    <Lore>Full of itself.</Lore>
    <Attributes><Defense>3</Defense><Vitality>14</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt" per-floor="2">
        <If><HealthBelow share="60%"/><EnemiesInSight/></If>
        <Summon monster="inner-doll" turns="12"/>
      </Skill>
      <Skill on="Summoned"><Afflict status="shielded" stacks="5 per loyal"/></Skill>
    </Skills>
  </Item>

  <Item id="genies-lamp" name="Genie's Lamp" slot="offhand" rarity="legendary" floors="22-30" tags="loyal gilded">
    <Lore>He has heard the one about more wishes.</Lore>
    <Attributes><Defense>6</Defense><Vitality>14</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Rub" per-floor="1">
        <If><EnemiesInSight/></If>
        <Summon monster="genie" turns="12"/>
      </Skill>
      <Skill on="Summoned"><Grow name="Attack" bonus="6 per loyal" target="other"/></Skill>
    </Skills>
  </Item>
</Content>
