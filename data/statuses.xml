<?xml version="1.0" encoding="UTF-8"?>
<!-- The elements, and the statuses that items, monsters and terrain share. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Element id="fire" color="orange"/>
  <Element id="frost" color="cyan"/>
  <Element id="poison" color="green"/>
  <Element id="shock" color="yellow"/>

  <Status id="poisoned" name="Poison" turns="6" stacks="99" element="poison" color="green">
    <Skills><Skill on="TurnStarted"><Damage bonus="1 per stack" target="self" element="poison"/></Skill></Skills>
  </Status>

  <Status id="burning" name="Burning" turns="3" element="fire" color="orange">
    <Skills><Skill on="TurnStarted"><Damage bonus="4% of Vitality" target="self" element="fire"/></Skill></Skills>
  </Status>

  <Status id="bleeding" name="Bleeding" turns="4" stacks="99" color="red">
    <Skills><Skill on="Attacking Moved"><Damage bonus="2 per stack" target="self"/></Skill></Skills>
  </Status>

  <Status id="chilled" name="Chill" turns="4" stacks="4" element="frost" color="cyan">
    <Skills><Modifier attribute="Speed" bonus="-2 per stack"/></Skills>
  </Status>

  <Status id="soaked" name="Soaked" turns="4" color="blue">
    <Skills><Resist element="fire" share="50%"/><Resist element="shock" share="-50%"/></Skills>
  </Status>

  <Status id="weakened" name="Weakness" turns="4" color="grey">
    <Skills><Modifier attribute="Attack" bonus="-25%"/></Skills>
  </Status>

  <Status id="marked" name="Mark" turns="4" color="pink">
    <Skills><Skill on="TakingDamage"><Adjust bonus="+30%"/></Skill></Skills>
  </Status>

  <Status id="stunned" name="Stun" turns="1" control="stun" color="yellow"/>
  <Status id="rooted" name="Root" turns="2" control="root" color="brown"/>
  <Status id="afraid" name="Fear" turns="3" control="fear" color="purple"/>
  <Status id="charmed" name="Charm" turns="5" control="charm" color="pink"/>

  <Status id="hasted" name="Haste" harmful="false" turns="5" color="yellow">
    <Attributes><Speed>10</Speed></Attributes>
  </Status>

  <Status id="shielded" name="Shield" harmful="false" turns="8" stacks="999" color="blue">
    <Skills><Skill on="TakingDamage"><Absorb/></Skill></Skills>
  </Status>

  <Status id="enraged" name="Rage" harmful="false" turns="5" stacks="5" color="red">
    <Skills><Modifier attribute="Attack" bonus="+10% per stack"/></Skills>
  </Status>

  <Status id="mending" name="Mending" harmful="false" turns="5" color="green">
    <Skills><Skill on="TurnStarted"><Heal bonus="3% of Vitality"/></Skill></Skills>
  </Status>
</Content>
