<?xml version="1.0" encoding="UTF-8"?>
<!-- Twists on a whole run. Each daily challenge draws two, so each gives as well as takes. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Mutator id="glass-cannon" name="Glass Cannon">
    <Lore>Everything is over sooner, one way or the other.</Lore>
    <Hero>
      <Skills>
        <Modifier attribute="Attack" bonus="+50%"/>
        <Modifier attribute="Vitality" bonus="-25%"/>
      </Skills>
    </Hero>
  </Mutator>

  <Mutator id="thirsty-work" name="Thirsty Work">
    <Lore>The potions are gone. The monsters are full of something similar.</Lore>
    <Hero>
      <Skills>
        <Skill on="Hit"><Vampiric bonus="12%"/></Skill>
      </Skills>
    </Hero>
    <Floors pickups="-50%"/>
  </Mutator>

  <Mutator id="gold-rush" name="Gold Rush">
    <Lore>Word has got out, and the shopkeepers heard it first.</Lore>
    <Hero>
      <Skills>
        <Modifier attribute="Attack" bonus="+1% of gold"/>
      </Skills>
    </Hero>
    <Floors treasures="+100%" prices="+100%" monsters="+15%"/>
  </Mutator>

  <Mutator id="bramble-season" name="Bramble Season">
    <Lore>Everyone is a little prickly today.</Lore>
    <Hero>
      <Skills>
        <Skill on="Hurt"><Thorns bonus="50%"/></Skill>
      </Skills>
    </Hero>
    <Monsters>
      <Skills>
        <Skill on="Hurt" chance="30%"><Thorns bonus="10%"/></Skill>
      </Skills>
    </Monsters>
  </Mutator>

  <Mutator id="rush-hour" name="Rush Hour">
    <Lore>Everybody has somewhere to be.</Lore>
    <Hero>
      <Skills>
        <Modifier attribute="Speed" bonus="+4"/>
        <Skill on="Moved"><Attribute name="Attack" bonus="+25%"/></Skill>
      </Skills>
    </Hero>
    <Monsters>
      <Skills>
        <Modifier attribute="Speed" bonus="+5"/>
      </Skills>
    </Monsters>
  </Mutator>

  <Mutator id="open-house" name="Open House">
    <Lore>More guests, and a thinner sort of guest.</Lore>
    <Monsters>
      <Skills>
        <Modifier attribute="Vitality" bonus="-25%"/>
      </Skills>
    </Monsters>
    <Floors monsters="+50%"/>
  </Mutator>

  <Mutator id="land-of-giants" name="Land of Giants">
    <Lore>There are fewer of them, because they ate the others.</Lore>
    <Monsters>
      <Skills>
        <Modifier attribute="Vitality" bonus="+40%"/>
        <Modifier attribute="Attack" bonus="+10%"/>
      </Skills>
    </Monsters>
    <Floors monsters="-40%"/>
  </Mutator>

  <Mutator id="high-rollers" name="High Rollers">
    <Lore>The dice are hot, and everyone has a pair.</Lore>
    <Hero>
      <Skills>
        <Modifier attribute="Luck" bonus="+15"/>
      </Skills>
    </Hero>
    <Monsters>
      <Skills>
        <Skill on="Attacking" chance="15%"><Attribute name="Attack" bonus="+60%"/></Skill>
      </Skills>
    </Monsters>
  </Mutator>

  <Mutator id="boxing-day" name="Boxing Day">
    <Lore>It has all been wrapped.</Lore>
    <Hero>
      <Skills>
        <Skill on="OpenChest"><Heal bonus="3"/></Skill>
      </Skills>
    </Hero>
    <Floors chests="+200%" items="-50%" pickups="-35%"/>
  </Mutator>

  <Mutator id="close-quarters" name="Close Quarters">
    <Lore>The walls have moved in, and brought the neighbours.</Lore>
    <Hero>
      <Skills>
        <Modifier attribute="Defense" bonus="+40%"><If><AdjacentEnemies count="2-4"/></If></Modifier>
        <Skill on="Hit"><Damage bonus="15%" target="adjacent"/></Skill>
      </Skills>
    </Hero>
    <Floors size="-25%" monsters="+15%"/>
  </Mutator>

  <Mutator id="last-legs" name="Last Legs">
    <Lore>You do your best work at the deadline.</Lore>
    <Hero>
      <Skills>
        <Modifier attribute="Attack" bonus="+50%"><If><HealthBelow share="50%"/></If></Modifier>
        <Modifier attribute="Defense" bonus="+50%"><If><HealthBelow share="50%"/></If></Modifier>
        <Modifier attribute="Vitality" bonus="-20%"/>
      </Skills>
    </Hero>
  </Mutator>

  <Mutator id="bed-and-breakfast" name="Bed and Breakfast">
    <Lore>A good night's sleep on every staircase, and little to eat between.</Lore>
    <Hero>
      <Skills>
        <Skill on="NextDungeonReached"><Heal bonus="50% of Vitality"/></Skill>
      </Skills>
    </Hero>
    <Floors pickups="-30%"/>
  </Mutator>

  <Mutator id="sore-losers" name="Sore Losers">
    <Lore>They go out with a bang.</Lore>
    <Monsters>
      <Skills>
        <Modifier attribute="Vitality" bonus="-20%"/>
        <Skill on="Died"><Damage bonus="20% of Attack" target="adjacent"/></Skill>
      </Skills>
    </Monsters>
  </Mutator>

  <Mutator id="nine-lives" name="Nine Lives">
    <Lore>Six were spent before you got here.</Lore>
    <Hero>
      <Skills>
        <Skill on="Dying" uses="3"><Cancel/><Heal bonus="35% of Vitality"/></Skill>
        <Modifier attribute="Defense" bonus="-35%"/>
      </Skills>
    </Hero>
  </Mutator>
</Content>
