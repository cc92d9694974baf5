<?xml version="1.0" encoding="UTF-8"?>
<!-- The Fungal Grove: floors 11 to 15, one profile each. Items are dealt by their own rarity and floors, so
     none is listed here. -->
<Content xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../overladen.xsd">
  <Profile id="floor-11" floor="11" name="The Fungal Grove" tileset="grove" width="34" height="22">
    <Lore>The air is warm, green and trying to grow on you.</Lore>
    <Layout style="caves"/>
    <Scatter terrain="giant-mushroom" count="8-12"/>
    <Loops/>
    <Patches terrain="tall-grass" count="4-5" size="8-16"/>
    <Patches terrain="glowmoss" count="2" size="4-7"/>
    <Prefabs tag="guarded"/>
    <Prefabs tag="scenery"/>
    <Monsters count="4-6">
      <Spawn id="puffball" weight="3"/>
      <Spawn id="capped-brawler" weight="3"/>
      <Spawn id="glow-moth" weight="2"/>
      <Spawn id="index-crab"/>
    </Monsters>
    <Pickups count="2-3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="45" uncommon="31" rare="16" legendary="5"/>
  </Profile>

  <Profile id="floor-12" floor="12" name="The Fungal Grove" tileset="grove" width="34" height="22">
    <Layout style="caves"/>
    <Scatter terrain="giant-mushroom" count="8-12"/>
    <Loops/>
    <Patches terrain="tall-grass" count="4-5" size="8-16"/>
    <Patches terrain="glowmoss" count="2" size="4-7"/>
    <Scatter terrain="spore-pod" count="4-6"/>
    <Prefabs tag="shrine"/>
    <Monsters count="5-7">
      <Spawn id="puffball" weight="2"/>
      <Spawn id="capped-brawler" weight="3"/>
      <Spawn id="glow-moth" weight="2"/>
      <Spawn id="thorn-creeper" weight="2"/>
      <Spawn id="plump-grub"/>
    </Monsters>
    <Monsters count="1" aside="true"><Spawn id="truffle-pig"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="stinkhorn"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="44" uncommon="32" rare="17" legendary="6"/>
    <Shop tag="shop" common="55" uncommon="75" rare="110" legendary="165"/>
  </Profile>

  <Profile id="floor-13" floor="13" name="The Fungal Grove" tileset="grove" width="35" height="23">
    <Layout style="caves"/>
    <Scatter terrain="giant-mushroom" count="8-12"/>
    <Loops/>
    <Patches terrain="tall-grass" count="6-7" size="12-22"/>
    <Patches terrain="glowmoss" count="2" size="4-7"/>
    <Scatter terrain="snare" count="3"/>
    <Prefabs tag="ambush"/>
    <Prefabs tag="shrine" count="0-1"/>
    <Monsters count="2-3">
      <Spawn id="puffball" weight="2"/>
      <Spawn id="capped-brawler" weight="3"/>
      <Spawn id="thorn-creeper"/>
      <Spawn id="giant-leech" weight="3"/>
    </Monsters>
    <Monsters count="3-4" pack="4"><Spawn id="ant-sergeant" leads="true"/><Spawn id="leafcutter-ant"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="stinkhorn"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="43" uncommon="32" rare="17" legendary="6"/>
  </Profile>

  <Profile id="floor-14" floor="14" name="The Fungal Grove" tileset="grove" width="35" height="23">
    <Layout style="caves"/>
    <River terrain="shallows" width="2" shore="tall-grass"/>
    <Patches terrain="deep-water" count="1" size="6-10" shore="shallows" bridge="shallows"/>
    <Scatter terrain="giant-mushroom" count="8-12"/>
    <Loops/>
    <Patches terrain="glowmoss" count="2" size="4-7"/>
    <Scatter terrain="spore-pod" count="3"/>
    <Prefabs tag="vault"/>
    <Prefabs tag="scenery"/>
    <Monsters count="4-6">
      <Spawn id="puffball"/>
      <Spawn id="glow-moth" weight="2"/>
      <Spawn id="thorn-creeper"/>
      <Spawn id="giant-leech" weight="2"/>
      <Spawn id="plump-grub"/>
      <Spawn id="bog-toad" weight="3"/>
    </Monsters>
    <Monsters count="2" pack="2"><Spawn id="leafcutter-ant"/></Monsters>
    <Monsters count="1" aside="true"><Spawn id="moss-troll"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Items count="2"/>
    <Consumables count="1"/>
    <Rarities common="42" uncommon="32" rare="18" legendary="6"/>
  </Profile>

  <Profile id="floor-15" floor="15" name="The Fungal Grove" tileset="grove" width="36" height="23">
    <Lore>Every root runs the same way, like children called to dinner.</Lore>
    <Layout style="caves"/>
    <Scatter terrain="giant-mushroom" count="8-12"/>
    <Loops/>
    <Patches terrain="tall-grass" count="4-5" size="8-16"/>
    <Patches terrain="glowmoss" count="2" size="4-7"/>
    <Scatter terrain="spore-pod" count="3"/>
    <Monsters count="2-3">
      <Spawn id="puffball"/>
      <Spawn id="glow-moth"/>
      <Spawn id="thorn-creeper"/>
      <Spawn id="giant-leech"/>
      <Spawn id="bog-toad"/>
    </Monsters>
    <Monsters count="3" pack="3"><Spawn id="mould-nurse" leads="true"/><Spawn id="capped-brawler"/></Monsters>
    <Pickups count="2-3">
      <Spawn id="cheese-wheel"/>
      <Spawn id="large-potion" weight="2"/>
      <Spawn id="ironcap"/>
    </Pickups>
    <Treasures count="1-2"><Spawn id="gold-sack" weight="3"/><Spawn id="gemstone"/></Treasures>
    <Chests count="1">
      <Spawn id="crate"/>
      <Spawn id="medicine-chest" weight="2"/>
      <Spawn id="strongbox" weight="2"/>
    </Chests>
    <Chests count="1"><Spawn id="reliquary"/></Chests>
    <Items count="1"/>
    <Consumables count="1"/>
    <Rarities common="41" uncommon="32" rare="18" legendary="7"/>
    <Shop tag="shop" common="75" uncommon="105" rare="150" legendary="225"/>
    <Boss id="mother-morel" arena="mothers-bed"/>
  </Profile>
</Content>
