<?xml version="1.0" encoding="UTF-8"?>
<!-- The modes, and the mutators that they are made of. A custom run can take any of these alone. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Mode id="normal" name="Normal"><Lore>One life, thirty floors.</Lore></Mode>

  <Mode id="nightmare" name="Nightmare" mutators="deepening-dread lean-times">
    <Lore>One life, and a dungeon that has heard about last time.</Lore>
    <Unlock><Feat text="Win a run" on="Won"/></Unlock>
  </Mode>

  <Mode id="wanderer" name="Wanderer" mutators="three-lives bookmark long-way-back">
    <Lore>For seeing the sights. Unranked.</Lore>
  </Mode>

  <Mutator id="deepening-dread" name="Deepening Dread" daily="false">
    <Lore>It is worse further down.</Lore>
    <Monsters>
      <Skills>
        <Modifier attribute="Attack" bonus="+10%"/>
        <Modifier attribute="Attack" bonus="+0.5% per floor"/>
        <Modifier attribute="Vitality" bonus="+15%"/>
        <Modifier attribute="Defense" bonus="+1% per floor"/>
      </Skills>
    </Monsters>
  </Mutator>

  <Mutator id="lean-times" name="Lean Times" daily="false">
    <Lore>Somebody has been at the potions.</Lore>
    <Floors pickups="-10%" prices="+25%"/>
  </Mutator>

  <Mutator id="three-lives" name="Three Lives" daily="false" lives="2">
    <Lore>One to wear, one to wash and one spare.</Lore>
  </Mutator>

  <Mutator id="bookmark" name="Bookmark" daily="false" quicksave="true">
    <Lore>Keep a finger in the page.</Lore>
  </Mutator>

  <Mutator id="long-way-back" name="The Long Way Back" daily="false" zone-restart="true">
    <Lore>The ferryman does return trips, and gives no change.</Lore>
  </Mutator>
</Content>
