<?xml version="1.0" encoding="UTF-8"?>
<!-- Clockwork: wind it up in one fight, and let it go in another. Charges stay from floor to floor; some pieces
     answer any ability. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="wind-up-key" name="Wind-Up Key" slot="charm" rarity="uncommon" floors="1-6" tags="clockwork">
    <Lore>It fits a hole in your back that you had not noticed.</Lore>
    <Attributes><Vitality>4</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" every="7"><Afflict status="hasted" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="tin-breastplate" name="Tin Breastplate" slot="body" rarity="common" floors="1-6" tags="clockwork shield">
    <Lore>The dents are load-bearing.</Lore>
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="Killed"><Charge bonus="1" most="6"/></Skill>
      <Skill on="TakingDamage"><If><Charges/></If><Absorb/></Skill>
    </Skills>
  </Item>

  <Item id="blunderbuss" name="Blunderbuss" slot="weapon" rarity="rare" floors="3-11" tags="clockwork">
    <Lore>Takes nails, spoons and criticism badly.</Lore>
    <Attributes><Attack>4</Attack></Attributes>
    <Skills>
      <Skill on="Killed"><Charge bonus="1" most="3"/></Skill>
      <Skill on="Used" name="Fire">
        <If><Charges/></If>
        <Aim shape="row" range="4"/>
        <Spend charges="1"/>
        <Damage bonus="100% of Attack"/>
        <Push distance="1"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="abacus" name="Abacus" slot="offhand" rarity="common" floors="9-16" tags="clockwork">
    <Lore>It is keeping count, and it does not forgive.</Lore>
    <Attributes><Defense>3</Defense><Vitality>3</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><If><AdjacentEnemies/></If><Charge bonus="50%" most="40"/></Skill>
      <Skill on="Used" name="Settle Up">
        <If><Charges count="10-40"/></If>
        <Aim shape="pick" range="4"/>
        <Damage bonus="1 per charge"/>
        <Spend/>
      </Skill>
    </Skills>
  </Item>

  <Item id="wizards-hat" name="Wizard's Hat" slot="head" rarity="uncommon" floors="9-16" tags="clockwork">
    <Lore>Does most of the studying for you.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Skill on="AbilityUsed">
        <If><EnemiesInSight/></If>
        <Damage bonus="6" element="shock" target="random"/>
        <Afflict status="shielded" stacks="4" target="self"/>
      </Skill>
      <Skill on="Used" name="Missiles" cooldown="12">
        <Aim shape="pick" range="6" hits="3"/>
        <Damage bonus="3"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="metronome" name="Metronome" slot="amulet" rarity="common" floors="14-23" tags="clockwork swift">
    <Lore>And a one, and a two, and a funeral.</Lore>
    <Attributes><Attack>2</Attack><Vitality>11</Vitality></Attributes>
    <Skills>
      <Skill on="Hit" every="4"><Strike/></Skill>
    </Skills>
  </Item>

  <Item id="steam-boiler" name="Steam Boiler" slot="body" rarity="common" floors="24-30" tags="clockwork fiery">
    <Lore>The needle has been in the red so long it has moved in.</Lore>
    <Attributes><Defense>9</Defense><Vitality>15</Vitality></Attributes>
    <Skills>
      <Skill on="Hurt"><If><AdjacentEnemies/></If><Charge bonus="1" most="4"/></Skill>
      <Skill on="TurnStarted">
        <If><Charges count="4"/><AdjacentEnemies/></If>
        <Spend/>
        <Damage bonus="15 per clockwork" element="fire" target="adjacent"/>
        <Push distance="2" target="adjacent"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="cuckoo-clock" name="Cuckoo Clock" slot="amulet" rarity="rare" floors="19-29" tags="clockwork">
    <Lore>On the hour, it names a name.</Lore>
    <Attributes><Attack>3</Attack><Vitality>14</Vitality></Attributes>
    <Skills>
      <Skill on="Used" name="Cuckoo" per-floor="2"><Aim shape="pick" range="6"/><Afflict status="doomed"/></Skill>
      <Skill on="AbilityUsed"><If><EnemiesInSight/></If><Attribute name="Speed" bonus="+10 per clockwork"/></Skill>
    </Skills>
  </Item>
</Content>
