<?xml version="1.0" encoding="UTF-8"?>
<!-- Deeds, each followed by the gift that it leaves to the next run alone. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Legacy id="honour-among-thieves" gift="honour-among-thieves">
    <Feat text="Leave a floor with a thief still alive on it" on="Descending">
      <If><EnemiesLeft tag="thieving"/></If>
    </Feat>
  </Legacy>
  <Mutator id="honour-among-thieves" name="Honour Among Thieves">
    <Lore>The one you let go has told the others to leave you a little.</Lore>
    <Floors treasures="+25%"/>
  </Mutator>

  <Legacy id="guild-rates" gift="guild-rates" after="honour-among-thieves">
    <Feat text="Spare thieves on 2 more floors" on="Descending" count="2">
      <If><EnemiesLeft tag="thieving"/></If>
    </Feat>
  </Legacy>
  <Mutator id="guild-rates" name="Guild Rates">
    <Lore>There is a handshake. You seem to know it.</Lore>
    <Floors prices="-30%"/>
  </Mutator>

  <Legacy id="inheritance" gift="inheritance">
    <Feat text="Die with 150 gold or more" on="Died">
      <If><GoldAtLeast amount="150"/></If>
    </Feat>
  </Legacy>
  <Mutator id="inheritance" name="Inheritance">
    <Lore>You could not take it with you, so it went to the next of kin.</Lore>
    <Hero><Skills><Skill on="RunStarted"><Gold bonus="75"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="old-money" gift="old-money" after="inheritance">
    <Feat text="Die with 300 gold or more" on="Died">
      <If><GoldAtLeast amount="300"/></If>
    </Feat>
  </Legacy>
  <Mutator id="old-money" name="Old Money">
    <Lore>It has been in the family for two whole runs.</Lore>
    <Hero>
      <Skills>
        <Skill on="RunStarted"><Gold bonus="40"/></Skill>
        <Skill on="NextDungeonReached"><Gold bonus="5% of gold"/></Skill>
      </Skills>
    </Hero>
  </Mutator>

  <Legacy id="fearsome-name" gift="fearsome-name">
    <Feat text="Kill a boss without being hurt on its floor" on="Killed" without="Hurt" within="floor">
      <If><OtherIs tag="mighty"/></If>
    </Feat>
  </Legacy>
  <Mutator id="fearsome-name" name="A Fearsome Name">
    <Lore>The bosses have been talking, and not sleeping well.</Lore>
    <Hero><Skills><Skill on="Attacking"><If><OtherIs tag="mighty"/></If><Attribute name="Attack" bonus="+25%"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="living-legend" gift="living-legend" after="fearsome-name">
    <Feat text="Kill 3 bosses" on="Killed" count="3">
      <If><OtherIs tag="mighty"/></If>
    </Feat>
  </Legacy>
  <Mutator id="living-legend" name="Living Legend">
    <Lore>Some of them would rather have an autograph.</Lore>
    <Hero><Skills><Skill on="Attacked" per-floor="1"><Cancel/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="closing-down-sale" gift="closing-down-sale">
    <Feat text="Leave floor 9 without ever buying anything" on="Descending" without="Bought">
      <If><FloorAtLeast floor="9"/></If>
    </Feat>
  </Legacy>
  <Mutator id="closing-down-sale" name="Closing-Down Sale">
    <Lore>The shopkeepers are getting desperate.</Lore>
    <Floors prices="-40%"/>
  </Mutator>

  <Legacy id="loyalty-card" gift="loyalty-card">
    <Feat text="Buy 4 items" on="Bought" count="4"/>
  </Legacy>
  <Mutator id="loyalty-card" name="Loyalty Card">
    <Lore>Every purchase comes with a hot drink.</Lore>
    <Hero><Skills><Skill on="Bought"><Heal bonus="30% of Vitality"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="beginners-luck" gift="beginners-luck">
    <Feat text="Die without ever leaving the first floor" on="Died" without="Descending"/>
  </Legacy>
  <Mutator id="beginners-luck" name="Beginner's Luck">
    <Lore>The dungeon feels that it may have come on a little strong.</Lore>
    <Hero><Skills><Skill on="Dying" uses="1"><Cancel/><Heal bonus="25% of Vitality"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="grudge" gift="grudge">
    <Feat text="Be killed by a boss" on="Died">
      <If><OtherIs tag="mighty"/></If>
    </Feat>
  </Legacy>
  <Mutator id="grudge" name="A Grudge">
    <Lore>You know how that one starts its swing.</Lore>
    <Hero><Skills><Skill on="Attacked"><If><OtherIs tag="mighty"/></If><Attribute name="Defense" bonus="+40%"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="closure" gift="closure" after="grudge">
    <Feat text="Kill 2 bosses" on="Killed" count="2">
      <If><OtherIs tag="mighty"/></If>
    </Feat>
  </Legacy>
  <Mutator id="closure" name="Closure">
    <Lore>It turns out that revenge does help.</Lore>
    <Hero><Skills><Skill on="Killed"><If><OtherIs tag="mighty"/></If><Heal bonus="35% of Vitality"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="back-to-the-wall" gift="back-to-the-wall">
    <Feat text="Die with three or more enemies beside you" on="Died">
      <If><AdjacentEnemies count="3-4"/></If>
    </Feat>
  </Legacy>
  <Mutator id="back-to-the-wall" name="Back to the Wall">
    <Lore>Never again.</Lore>
    <Hero><Skills><Modifier attribute="Defense" bonus="+30%"><If><AdjacentEnemies count="2-4"/></If></Modifier></Skills></Hero>
  </Mutator>

  <Legacy id="locksmiths-thanks" gift="locksmiths-thanks">
    <Feat text="Open 10 chests" on="OpenChest" count="10"/>
  </Legacy>
  <Mutator id="locksmiths-thanks" name="The Locksmith's Thanks">
    <Lore>You have been very good for trade, and there is more stock in.</Lore>
    <Floors chests="+30%"/>
  </Mutator>

  <Legacy id="empties-returned" gift="empties-returned">
    <Feat text="Pick up 80 potions or treasures" on="Pickup" count="80"/>
  </Legacy>
  <Mutator id="empties-returned" name="Empties Returned">
    <Lore>Somebody has been round with a refill.</Lore>
    <Floors pickups="+10%"/>
  </Mutator>

  <Legacy id="clean-sweep" gift="clean-sweep">
    <Feat text="Leave 8 floors with no enemy alive on them" on="Descending" count="8">
      <If><EnemiesLeft count="0"/></If>
    </Feat>
  </Legacy>
  <Mutator id="clean-sweep" name="Clean Sweep">
    <Lore>They have had trouble filling the vacancies.</Lore>
    <Floors monsters="-8%"/>
  </Mutator>

  <Legacy id="soft-tread" gift="soft-tread">
    <Feat text="Attack 15 monsters that have not noticed you" on="Attacking" count="15">
      <If><OtherUnaware/></If>
    </Feat>
  </Legacy>
  <Mutator id="soft-tread" name="Soft Tread">
    <Lore>You have learned which boards creak.</Lore>
    <Hero><Skills><Skill on="Attacking"><If><OtherUnaware/></If><Attribute name="Attack" bonus="+50%"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="scar-tissue" gift="scar-tissue">
    <Feat text="Leave 2 floors below a quarter of your health" on="Descending" count="2">
      <If><HealthBelow share="25%"/></If>
    </Feat>
  </Legacy>
  <Mutator id="scar-tissue" name="Scar Tissue">
    <Lore>It grew back thicker.</Lore>
    <Hero><Skills><Modifier attribute="Defense" bonus="+40%"><If><HealthBelow share="35%"/></If></Modifier></Skills></Hero>
  </Mutator>

  <Legacy id="muscle-memory" gift="muscle-memory">
    <Feat text="Use 20 abilities or belt items with an enemy in sight" on="AbilityUsed" count="20">
      <If><EnemiesInSight/></If>
    </Feat>
  </Legacy>
  <Mutator id="muscle-memory" name="Muscle Memory">
    <Lore>Your hands get on with it while you look for the exit.</Lore>
    <Hero><Skills><Skill on="AbilityUsed" cooldown="5"><Cripple target="adjacent"/></Skill></Skills></Hero>
  </Mutator>

  <Legacy id="wanted-poster" gift="wanted-poster">
    <Feat text="Win a run" on="Won"/>
  </Legacy>
  <Mutator id="wanted-poster" name="Wanted Poster">
    <Lore>They have raised the reward, and hired more guards to stand near it.</Lore>
    <Monsters><Skills><Modifier attribute="Attack" bonus="+5%"/></Skills></Monsters>
    <Floors treasures="+50%" chests="+25%"/>
  </Mutator>
</Content>
