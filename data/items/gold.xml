<?xml version="1.0" encoding="UTF-8"?>
<!-- Gold: earn it, hoard it for strength, or burn it in a fight. Every shop becomes a harder choice. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Item id="golden-sceptre" name="Golden Sceptre" slot="weapon" rarity="rare" floors="14-21" tags="gilded">
    <Lore>Authority, by weight.</Lore>
    <Attributes><Attack>10</Attack></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+3% of gold"/>
      <Skill on="Used" name="Bribe" per-floor="1">
        <If><GoldAtLeast amount="40"/></If>
        <Aim shape="pick" range="3"/>
        <Gold bonus="-40"/>
        <Afflict status="charmed" turns="12"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="tax-ledger" name="Tax Ledger" slot="offhand" rarity="common" floors="19-30" tags="gilded">
    <Lore>Combines the only two certainties.</Lore>
    <Attributes><Defense>4</Defense><Vitality>12</Vitality></Attributes>
    <Skills>
      <Skill on="Killed" per-floor="10"><Gold bonus="2 per gilded"/></Skill>
      <Skill on="GoldGained"><Afflict status="shielded" stacks="100%" target="self"/></Skill>
    </Skills>
  </Item>

  <Item id="gilt-crown" name="Gilt Crown" slot="head" rarity="legendary" floors="22-30" tags="gilded">
    <Lore>Heavy with what it sounds like.</Lore>
    <Attributes><Defense>6</Defense><Vitality>18</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+7% per gilded"><If><GoldAtLeast amount="100"/></If></Modifier>
      <Modifier attribute="Defense" bonus="+3% of gold"/>
    </Skills>
  </Item>

  <Item id="coin-mail" name="Coin Mail" slot="body" rarity="uncommon" floors="1-6" tags="gilded">
    <Lore>Every dent is a small withdrawal.</Lore>
    <Attributes><Defense>2</Defense></Attributes>
    <Skills>
      <Skill on="TakingDamage">
        <If><GoldAtLeast amount="20"/><AmountAtLeast amount="3"/></If>
        <Gold bonus="-2"/>
        <Adjust bonus="-2"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="pickpockets-mitt" name="Pickpocket's Mitt" slot="hands" rarity="common" floors="4-11" tags="gilded shady">
    <Lore>It came into your possession the usual way.</Lore>
    <Attributes><Attack>3</Attack></Attributes>
    <Skills>
      <Skill on="Hit" per-floor="6">
        <If><HealthAtLeast share="50%" who="other"/></If>
        <Gold bonus="1 per gilded"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="beggars-sandals" name="Beggar's Sandals" slot="feet" rarity="uncommon" floors="9-16" tags="gilded">
    <Lore>Nothing to lose, and it shows.</Lore>
    <Attributes><Defense>2</Defense><Vitality>6</Vitality></Attributes>
    <Skills>
      <Modifier attribute="Attack" bonus="+25%"><If><GoldBelow amount="40"/></If></Modifier>
      <Modifier attribute="Speed" bonus="+3"><If><GoldBelow amount="40"/></If></Modifier>
    </Skills>
  </Item>

  <Item id="bankers-stole" name="Banker's Stole" slot="cloak" rarity="common" floors="14-23" tags="gilded">
    <Lore>The name is also a full account of his career.</Lore>
    <Attributes><Defense>3</Defense><Vitality>9</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Gold bonus="8% of gold"/></Skill>
    </Skills>
  </Item>

  <Item id="ferrymans-obol" name="Ferryman's Obol" slot="amulet" rarity="rare" floors="19-29" tags="gilded">
    <Lore>Ask about the return fare.</Lore>
    <Attributes><Defense>4</Defense><Vitality>12</Vitality></Attributes>
    <Skills>
      <Skill on="Dying" uses="2">
        <If><GoldAtLeast amount="150"/></If>
        <Cancel/>
        <Gold bonus="-150"/>
        <Heal bonus="40% of Vitality"/>
      </Skill>
    </Skills>
  </Item>

  <Item id="midas-ring" name="Midas Ring" slot="ring" rarity="uncommon" floors="24-30" tags="gilded">
    <Lore>Take it off before lunch.</Lore>
    <Attributes><Attack>10</Attack></Attributes>
    <Skills>
      <Skill on="Hit" chance="20%">
        <If><GoldAtLeast amount="10"/></If>
        <Gold bonus="-10"/>
        <Damage bonus="30"/>
        <Afflict status="stunned"/>
      </Skill>
      <Skill on="GoldGained"><Attribute name="Attack" bonus="+30%"/></Skill>
    </Skills>
  </Item>

  <Item id="piggy-bank" name="Piggy Bank" slot="charm" rarity="common" floors="1-6" tags="gilded lucky">
    <Lore>It has seen the hammer and keeps working anyway.</Lore>
    <Attributes><Vitality>5</Vitality></Attributes>
    <Skills>
      <Skill on="NextDungeonReached"><Gold bonus="6"/><Charge bonus="1" most="10"/></Skill>
      <Skill on="Used" name="Smash">
        <If><Charges/></If>
        <Aim shape="self"/>
        <Gold bonus="10 per charge"/>
        <Destroy/>
      </Skill>
    </Skills>
  </Item>
</Content>
