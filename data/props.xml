<?xml version="1.0" encoding="UTF-8"?>
<!-- What lies about on a floor: pickups, treasures and chests. A pickup is used up by stepping on it. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="overladen.xsd">
  <!-- Pickups -->

  <Pickup id="small-potion" name="Small Potion" glyph="δ" color="#ff87d7">
    <Lore>Tastes of red.</Lore>
    <Heal bonus="10"/>
  </Pickup>

  <Pickup id="large-potion" name="Large Potion" glyph="δ" color="#ff5f87">
    <Lore>The same recipe, with more confidence.</Lore>
    <Heal bonus="25"/>
  </Pickup>

  <Pickup id="elixir" name="Elixir" glyph="δ" color="#87ffff">
    <Lore>Cures everything but the reason you needed it.</Lore>
    <Heal bonus="40% of Vitality"/>
  </Pickup>

  <Pickup id="cheese-wheel" name="Cheese Wheel" glyph="%" color="#ffd75f">
    <Lore>Older than the dungeon, and better defended.</Lore>
    <Heal bonus="15"/>
  </Pickup>

  <Pickup id="fire-brandy" name="Fire Brandy" glyph="δ" color="#ff8700">
    <Lore>Makes the next argument much shorter.</Lore>
    <Heal bonus="12"/>
    <Attribute name="Attack" bonus="+100%"/>
  </Pickup>

  <Pickup id="ironcap" name="Ironcap" glyph="%" color="#afafd7">
    <Lore>A mushroom that is mostly chewing.</Lore>
    <Heal bonus="15"/>
    <Attribute name="Defense" bonus="+200%"/>
  </Pickup>

  <!-- Treasures -->

  <Pickup id="loose-change" name="Loose Change" glyph="$" color="#d7af5f">
    <Lore>Even dungeons have a back of the sofa.</Lore>
    <Gold bonus="7"/>
  </Pickup>

  <Pickup id="gold-sack" name="Sack of Gold" glyph="$" color="#ffd700">
    <Lore>Somebody has helpfully drawn a coin on it.</Lore>
    <Gold bonus="15"/>
  </Pickup>

  <Pickup id="gemstone" name="Gemstone" glyph="$" color="#5fffd7">
    <Lore>A rock with good connections.</Lore>
    <Gold bonus="25"/>
  </Pickup>

  <Pickup id="gold-idol" name="Gold Idol" glyph="$" color="#ffaf00">
    <Lore>No boulder follows. You wait a moment anyway.</Lore>
    <Gold bonus="40"/>
  </Pickup>

  <Pickup id="key" name="Key" glyph="⌐" color="#ffff5f">
    <Lore>Left under the only mat in the dungeon.</Lore>
    <Key/>
  </Pickup>

  <!-- Shrines. Each makes its offer once, and the hero may walk away. -->

  <Pickup id="blood-altar" name="Blood Altar" offer="true" glyph="Ψ" color="#ff5f5f">
    <Lore>It takes a little off the top.</Lore>
    <Grow name="Attack" bonus="2"/>
    <Grow name="Vitality" bonus="-5"/>
  </Pickup>

  <Pickup id="stone-altar" name="Stone Altar" offer="true" glyph="Ψ" color="#afafaf">
    <Lore>Be as the mountain, and about as quick.</Lore>
    <Grow name="Defense" bonus="2"/>
    <Grow name="Speed" bonus="-1"/>
  </Pickup>

  <Pickup id="wind-altar" name="Wind Altar" offer="true" glyph="Ψ" color="#87d7ff">
    <Lore>It suggests that you travel lighter.</Lore>
    <Grow name="Speed" bonus="2"/>
    <Grow name="Defense" bonus="-2"/>
  </Pickup>

  <Pickup id="dice-altar" name="Dice Altar" offer="true" glyph="Ψ" color="#d787ff">
    <Lore>Why be good, when you could be lucky?</Lore>
    <Grow name="Luck" bonus="5"/>
    <Grow name="Attack" bonus="-1"/>
  </Pickup>

  <Pickup id="hearth-altar" name="Hearth Altar" offer="true" glyph="Ψ" color="#ffaf5f">
    <Lore>Second helpings, for life.</Lore>
    <Grow name="Vitality" bonus="8"/>
    <Grow name="Luck" bonus="-3"/>
  </Pickup>

  <Pickup id="wishing-well" name="Wishing Well" offer="true" price="35" glyph="Ψ" color="#5fafff">
    <Lore>It has gone over to fixed prices.</Lore>
    <Grow name="Luck" bonus="3"/>
  </Pickup>

  <Pickup id="healing-font" name="Healing Font" offer="true" price="40" glyph="Ψ" color="#87ffaf">
    <Lore>Miracles while you wait. Exact change only.</Lore>
    <Heal bonus="50% of Vitality"/>
  </Pickup>

  <Pickup id="grindstone" name="Grindstone" offer="true" price="70" glyph="Ψ" color="#d7d7af">
    <Lore>Coin-operated, like most virtues.</Lore>
    <Grow name="Attack" bonus="1"/>
  </Pickup>

  <Pickup id="pawn-altar" name="Pawn Altar" offer="true" glyph="Ψ" color="#ffd700">
    <Lore>You were not using all of that life.</Lore>
    <Gold bonus="70"/>
    <Grow name="Vitality" bonus="-4"/>
  </Pickup>

  <Pickup id="scrying-pool" name="Scrying Pool" offer="true" glyph="Ψ" color="#5fd7d7">
    <Lore>It shows the way, and keeps a little of you to look at.</Lore>
    <Reveal/>
    <Grow name="Luck" bonus="2"/>
    <Grow name="Vitality" bonus="-2"/>
  </Pickup>

  <!-- Chests -->

  <Chest id="crate" name="Crate" color="#d78700">
    <Lore>This way up, it says, sideways.</Lore>
    <Loot weight="4" gold="6-14"/>
    <Loot weight="3" pickups="small-potion"/>
    <Loot weight="2" item="true"/>
    <Loot weight="2" consumable="true"/>
  </Chest>

  <Chest id="medicine-chest" name="Medicine Chest" color="#ff8787">
    <Lore>Keep out of reach of adventurers.</Lore>
    <Loot weight="3" pickups="small-potion"/>
    <Loot weight="2" pickups="cheese-wheel"/>
    <Loot pickups="large-potion"/>
    <Loot pickups="small-potion" consumable="true"/>
  </Chest>

  <Chest id="strongbox" name="Strongbox" color="#afafaf">
    <Lore>The box is strong. The hinges were bought on price.</Lore>
    <Loot weight="4" gold="20-40"/>
    <Loot gold="10-20" item="true"/>
  </Chest>

  <Chest id="reliquary" name="Reliquary" color="#d787ff">
    <Lore>The saint has stepped out, and left a few things.</Lore>
    <Loot weight="4" item="true" rarity="rare" pickups="elixir"/>
    <Loot item="true" rarity="legendary" pickups="elixir"/>
  </Chest>
</Content>
