<?xml version="1.0" encoding="UTF-8"?>
<!-- The numbers behind the rules, and the ten slots. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <Rules id="standard"
         character="tinker" mode="normal" consolation="gold-sack"
         ticks="12000" base-speed="20"
         luck-step="3" luck-cap="95%"
         least-damage="1"
         attack="0-9999" defense="0-9999" vitality="1-9999" speed="-15-200" luck="-30-200"
         skill-depth="16" skills-per-turn="256"
         sight="8" arrival="5" belt="4"
         boss-resolve="4" longest-stun="2" commitment="3" hesitation="10%"
         score-floor="100" score-boss="500" score-gold="1" score-health="50" score-victory="3000"
         character-sprite="any-character" monster-sprite="any-monster" item-sprite="any-item"
         pickup-sprite="any-pickup" chest-sprite="any-chest" terrain-sprite="any-terrain" tile-sprites="plain"/>

  <Slot id="weapon" order="10" glyph=")" sprite="any-weapon"/>
  <Slot id="offhand" order="20" glyph="}" sprite="any-offhand"/>
  <Slot id="head" order="30" glyph="∩" sprite="any-head"/>
  <Slot id="body" order="40" glyph="[" sprite="any-body"/>
  <Slot id="hands" order="50" glyph="{" sprite="any-hands"/>
  <Slot id="feet" order="60" glyph="]" sprite="any-feet"/>
  <Slot id="cloak" order="70" glyph="(" sprite="any-cloak"/>
  <Slot id="amulet" order="80" glyph="♀" sprite="any-amulet"/>
  <Slot id="ring" order="90" glyph="=" sprite="any-ring"/>
  <Slot id="charm" order="100" glyph="☼" sprite="any-charm"/>
</Content>
