<?xml version="1.0" encoding="UTF-8"?>
<!-- Blades: plain offence that grows with each blade worn, and banes for particular foes. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="reapers-scythe" name="Reaper's Scythe" slot="weapon" rarity="legendary" floors="16-26" tags="blade">
    <Lore>Agricultural, in the broadest sense.</Lore>
    <Attributes><Attack>16</Attack></Attributes>
    <Skills>
      <Skill on="Hit"><Damage bonus="50%" target="adjacent"/></Skill>
      <Skill on="Killed" cooldown="1"><Strike target="adjacent"/></Skill>
      <Modifier attribute="Defense" bonus="-20%"/>
    </Skills>
  </Item>

  <Item id="parrying-dagger" name="Parrying Dagger" slot="offhand" rarity="uncommon" floors="24-30" tags="blade">
    <Lore>For getting a word in edgeways.</Lore>
    <Attributes><Attack>5</Attack><Defense>5</Defense></Attributes>
    <Skills>
      <Skill on="Attacked" chance="18%"><Cancel/></Skill>
      <Skill on="Evaded" cooldown="1"><Strike/></Skill>
    </Skills>
  </Item>

  <Item id="razor-bowler" name="Razor Bowler" slot="head" rarity="common" floors="1-6" tags="blade">
    <Lore>Tip it with care.</Lore>
    <Attributes><Attack>1</Attack><Defense>1</Defense></Attributes>
    <Skills>
      <Skill on="Attacking" chance="25%"><Attribute name="Attack" bonus="+2 per blade"/></Skill>
    </Skills>
  </Item>

  <Item id="knife-bandolier" name="Knife Bandolier" slot="body" rarity="common" floors="4-11" tags="blade">
    <Lore>One for every course.</Lore>
    <Attributes><Attack>1</Attack><Defense>3</Defense></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+1 per blade"/>
    </Skills>
  </Item>

  <Item id="scissor-hands" name="Scissor Hands" slot="hands" rarity="rare" floors="9-16" tags="blade jagged">
    <Lore>No running.</Lore>
    <Attributes><Attack>4</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="30%"><Damage bonus="2 per blade"/><Afflict status="bleeding"/></Skill>
    </Skills>
  </Item>

  <Item id="ice-skates" name="Ice Skates" slot="feet" rarity="common" floors="14-23" tags="blade swift icy">
    <Lore>Stopping is somebody else's problem.</Lore>
    <Attributes><Attack>3</Attack><Speed>3</Speed></Attributes>
    <Skills>
      <Skill on="Moved"><Attribute name="Attack" bonus="+3 per blade"/></Skill>
      <Skill on="Entered">
        <If><AdjacentEnemies/></If>
        <Afflict status="chilled" stacks="2" target="adjacent"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="cloak-of-daggers" name="Cloak of Daggers" slot="cloak" rarity="rare" floors="19-29" tags="blade thorny">
    <Lore>Saves carrying the two separately.</Lore>
    <Attributes><Attack>4</Attack><Defense>4</Defense></Attributes>
    <Skills>
      <Skill on="Attacked"><Thorns bonus="2 per blade"/></Skill>
      <Skill on="Killed" cooldown="1"><Damage bonus="5 per blade" target="random"/></Skill>
    </Skills>
  </Item>

  <Item id="shark-tooth" name="Shark Tooth" slot="amulet" rarity="common" floors="24-30" tags="blade blood jagged">
    <Lore>The shark has others, and your address.</Lore>
    <Attributes><Attack>5</Attack><Vitality>15</Vitality></Attributes>
    <Skills>
      <Skill on="Hit">
        <If><HealthBelow share="50%" who="other"/></If>
        <Afflict status="bleeding" stacks="3"/>
      </Skill>
      <Skill on="Attacking">
        <If><Has status="bleeding" who="other"/></If>
        <Attribute name="Attack" bonus="+35%"/>
        <Raise event="Bloodrush"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="silver-sickle-ring" name="Silver Sickle Ring" slot="ring" rarity="uncommon" floors="1-6" tags="blade">
    <Lore>For those who did not take the first hint.</Lore>
    <Attributes><Attack>2</Attack></Attributes>
    <Skills>
      <Skill on="Attacking"><If><OtherIs tag="undead"/></If><Attribute name="Attack" bonus="+75%"/></Skill>
      <Skill on="Hit" chance="30%"><If><OtherIs tag="beastly"/></If><Afflict status="bleeding"/></Skill>
    </Skills>
  </Item>

  <Item id="whetstone" name="Whetstone" slot="charm" rarity="uncommon" floors="4-11" tags="blade">
    <Lore>Keeps its nose to itself.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+8% per blade"/>
      <Skill on="Hit" every="4"><Attribute name="Attack" bonus="+50%"/></Skill>
    </Skills>
  </Item>
</Content>
