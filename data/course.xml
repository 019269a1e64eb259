<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/learn.md describes this file. -->
<course>
  <chapter game="2048" name="line-up" habit="line-up">
    <title>Line Up Pairs</title>
    <round theme="sure-tile" help="route" board="0 0 0 0/0 2 0 0/16 4 2 0/16 32 8 4">
      Equal tiles merge when they slide into each other, and what they make can merge again. Before
      each move, find your largest pair, and merge it or line it up. Here 16 and 16 make a 32, right
      beside the other.
    </round>
    <round theme="sure-tile" count="4" rating="650" lowest="64" highest="256"/>
  </chapter>

  <chapter game="2048" name="corner" habit="corner" formerly="rescue">
    <title>Keep a Corner</title>
    <round theme="corner" help="route" board="0 0 0 2/0 0 4 2/2 8 16 4/0 128 32 8">
      Keep your largest tile in a corner, where it is in nobody’s way. If it has slipped out, put it
      back at once, before a new tile takes its place.
    </round>
    <round theme="corner" count="4" rating="750" lowest="128" highest="512"/>
  </chapter>

  <chapter game="2048" name="last-look" habit="last-look">
    <title>Look Before You Move</title>
    <round theme="survive" help="route" rating="700" lowest="256" highest="512">
      When the board is nearly full, stop. For each move, picture a 2 and then a 4 in the cell that
      it leaves empty. Do two equal tiles still touch? If not, the game ends, so try another move.
    </round>
    <round theme="survive" count="4" rating="750" lowest="256" highest="512"/>
  </chapter>

  <chapter game="2048" name="order" habit="order" formerly="chain edge">
    <title>Keep the Row in Order</title>
    <round theme="free-tile" help="route" rating="900" lowest="256" highest="512">
      Your big tiles should stand in a row, from the corner down, so that each can merge into the
      next. A small tile in that corner spoils it. Build an equal tile beside it and merge the two.
      Keep the row full meanwhile, and it cannot slide.
    </round>
    <round theme="free-tile" count="4" rating="850" lowest="256" highest="1024"/>
  </chapter>

  <chapter game="2048" name="sure-tile" formerly="finish">
    <title>Count to the Big Tile</title>
    <round theme="sure-tile" help="route" board="2 0 0 0/8 0 2 0/2 16 64 4/4 128 256 64">
      Many lost games were already won. When your tiles add up to the next big one, stop and count
      the merges. If they need no new tile, nothing can stop them, however odd the first move looks.
    </round>
    <round theme="sure-tile" count="4" rating="1100" lowest="512" highest="1024"/>
  </chapter>

  <chapter game="2048" name="fourth-key" habit="fourth-key">
    <title>The Fourth Key</title>
    <round theme="sure-tile" help="route" board="0 2 2 0/0 4 16 16/0 2 128 32/256 512 256 128">
      Most players never press the key that leads away from their big tiles. But a full line does
      not move at all, and a merge that wins is worth some disorder. Always give that key a look.
    </round>
    <round theme="sure-tile" count="2" rating="1200" lowest="512" highest="2048" fourth-key="yes"/>
    <round theme="survive" count="2" rating="1100" lowest="512" highest="1024" fourth-key="yes"/>
  </chapter>

  <chapter game="2048" name="look-ahead" formerly="forced">
    <title>Think One Tile Ahead</title>
    <round theme="survive" help="route" rating="1300" lowest="1024" highest="2048">
      From 2048 on, the board is often crowded. Then picture the worst new tile for your move, and
      your answer to it. If that answer is forced, or there is none, choose again.
    </round>
    <round theme="survive" count="2" rating="1200" lowest="1024" highest="4096"/>
    <round theme="corner" count="2" rating="1400" lowest="1024" highest="4096">
      If a tile blocks the corner, look for a move that leaves your largest tile two ways into a
      corner. One new tile cannot block both.
    </round>
  </chapter>

  <chapter game="2048" name="second-row">
    <title>The Second Row</title>
    <round theme="sure-tile" help="route" board="0 0 0 0/2 0 4 2/256 256 16 8/512 1024 2048 4096">
      On the way to 8192 the first row is full, and the chain turns the corner into the second row.
      Keep that row in order too, with its largest tile beside the smallest of the first.
    </round>
    <round theme="sure-tile" count="4" rating="1400" lowest="4096" highest="8192"/>
  </chapter>

  <chapter game="puzzle" name="one-tile">
    <title>Move One Tile</title>
    <round theme="stage" help="route" end="1" board="7 11 6 5/15 14 0 8/9 3 1 12/2 10 13 4">
      Click the next tile on the thick line, or press the key that the arrow shows. That line is the
      way of the gap. Home is where a tile belongs: 1 to 4 in the top row, and so on.
    </round>
    <round theme="stage" help="goal" end="2">
      Now find the way yourself. Lead the gap around the tile, never through it, and leave finished
      tiles alone.
    </round>
    <round theme="stage" count="2" end="2"/>
  </chapter>

  <chapter game="puzzle" name="row-end">
    <title>The Last Two of a Row</title>
    <round theme="stage" help="route" first="2" end="3" board="1 2 3 9/12 5 15 11/14 10 4 0/13 6 7 8">
      The last tile of a row cannot get in once its neighbor is home. So the two line up at the end
      of the row, and go in together.
    </round>
    <round theme="stage" help="goal" first="2" end="3">
      Move the tile in the solid ring to the dashed one. Once it is parked, lead the gap around it.
    </round>
    <round theme="stage" count="2" first="2" end="3">
      Park 3 in the top right corner, and bring 4 below it. Then slide 3 left and 4 up. If 4 gets
      shut in beside 3, take it down to row 3, and park 3 again without moving 4.
    </round>
  </chapter>

  <chapter game="puzzle" name="stuck">
    <title>When a Tile Is Stuck</title>
    <round theme="stage" help="route" first="2" end="3" board="1 2 4 3/15 12 0 11/13 14 5 8/9 7 10 6">
      Beside the parked tile lies a dead end. If its partner is caught there, take the partner two
      rows down, even though that undoes the parking. Leave it there while you park again.
    </round>
    <round theme="stage" help="goal" first="5" end="6" board="1 2 3 4/5 6 8 7/13 0 10 15/9 14 12 11">
      The same can happen in any row, this time with 7 and 8.
    </round>
    <round theme="stage" first="2" end="3" board="1 2 4 3/9 7 13 0/6 15 12 11/14 5 8 10">
      Now on your own: take 4 two rows down, park 3, and bring 4 below it.
    </round>
    <round theme="stage" count="2" end="6" first="3">
      Each row goes like the first: one tile at a time, and the last two together.
    </round>
  </chapter>

  <chapter game="puzzle" name="last-rows">
    <title>The Last Two Rows</title>
    <round theme="stage" help="route" first="6" end="9" board="1 2 3 4/5 6 7 8/0 12 15 13/14 9 11 10">
      A single row leaves no room to move, so the last two are solved together, column by column. It
      is the trick for the end of a row, turned on its side.
    </round>
    <round theme="stage" help="goal" first="6" end="9">
      First 9 and 13 go in together, then 10 and 14. The last three only need turning.
    </round>
    <round theme="stage" count="2" first="6" end="9">
      Park 9 where 13 belongs, and bring 13 to its right. Then slide 9 up and 13 left. If 13 gets
      shut in above 9, take it two columns right, and park again. Do the same with 10 and 14, and
      turn the last three.
    </round>
  </chapter>

  <chapter game="puzzle" name="whole">
    <title>A Whole Puzzle</title>
    <round theme="stage" help="stuck" end="9">
      You know every trick now: the first row, the second, and the last two by columns. The tutor
      speaks up only if you get stuck.
    </round>
    <round theme="stage" end="9"/>
  </chapter>

  <chapter game="puzzle" name="fringe">
    <title>The Fringe Method</title>
    <round theme="stage" help="route" order="fringe" first="3" end="5">
      Fast solvers take the top row, then the left column, and so on by turns. What is left stays
      square, so the tiles have less far to go. A column ends with the same trick as a row.
    </round>
    <round theme="stage" help="goal" order="fringe" first="3" end="9"/>
    <round theme="stage" order="fringe" end="9">
      Take 1 to 4, then 5, 9 and 13, then 6 to 8, then 10 and 14, and turn the last three. The last
      two of each line go in together.
    </round>
  </chapter>
</course>
