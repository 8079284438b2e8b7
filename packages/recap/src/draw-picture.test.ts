import { createCanvas, loadImage } from '@napi-rs/canvas';
import { drawPicture } from './draw-picture.ts';
import { CANCELLED, FOUR_SEATS, seat, TEN_SEATS } from './facts/recap.fixture.ts';
import { PALETTE } from './layout/palette.ts';
import { planRecapGrid } from './layout/recap.ts';

const drawRecap = (recap) => drawPicture({ recap });

/** Decodes a picture, and gives a function that lists the pixels of a box as [r, g, b]. */
async function open(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return ({ x, y, width, height }) => {
    const { data } = context.getImageData(x, y, width, height);
    return Array.from({ length: data.length / 4 }, (_, at) => [
      data[at * 4],
      data[at * 4 + 1],
      data[at * 4 + 2],
    ]);
  };
}

function shareOf(color, pixels) {
  const wanted = Buffer.from(color.slice(1), 'hex');
  const near = pixels.filter((pixel) =>
    pixel.every((value, at) => Math.abs(value - wanted[at]) < 40),
  );
  return near.length / pixels.length;
}

const png = await drawRecap(TEN_SEATS);
const pixelsIn = await open(png);
const grid = planRecapGrid(TEN_SEATS);

test('ten seats make a PNG that Telegram takes as a photo without scaling it', () => {
  const file = Buffer.from(png);
  expect(file.toString('latin1', 1, 4)).toBe('PNG');
  expect([file.readUInt32BE(16), file.readUInt32BE(20)]).toEqual([1080, 1278]);
  expect(file.length).toBeLessThan(1_000_000);
});

test('who went and who golade can be read back from a small, coarse JPEG', async () => {
  const scale = 1 / 3;
  const small = createCanvas(grid.picture.width * scale, grid.picture.height * scale);
  small
    .getContext('2d')
    .drawImage(await loadImage(Buffer.from(png)), 0, 0, small.width, small.height);
  const smallPixelsIn = await open(await small.encode('jpeg', 70));
  const seatsIn = (color, round) =>
    [...TEN_SEATS.seats.keys()].filter((row) => {
      const { x, y, width, height } = grid.cell(row, round);
      const token = {
        x: (x + width / 2) * scale - 8,
        y: (y + height / 2) * scale - 8,
        width: 16,
        height: 16,
      };
      return shareOf(color, smallPixelsIn(token)) > 0.1;
    });

  for (const [round, { team, golade }] of TEN_SEATS.rounds.entries()) {
    expect(seatsIn(PALETTE.red, round)).toEqual(golade);
    expect(seatsIn(PALETTE.ink, round)).toEqual(team.filter((row) => !golade.includes(row)));
  }
});

test.each(TEN_SEATS.seats.map((_, row) => row))(
  'awkward name %i is inked inside its column',
  (row) => {
    const box = grid.name(row);
    expect(shareOf(PALETTE.ink, pixelsIn(box))).toBeGreaterThan(0.003);
    expect(shareOf(PALETTE.ink, pixelsIn({ ...box, x: box.x + box.width - 6, width: 10 }))).toBe(0);
  },
);

test('a name that no font has is painted as its spelling', async () => {
  const named = async (name) =>
    Buffer.from(await drawRecap({ ...CANCELLED, rounds: [], seats: [seat(name)] }));
  const spelled = await named('LiMing');
  expect(spelled.equals(await named('李明'))).toBe(true);
  expect(spelled.equals(await named('王芳'))).toBe(false);
});

test.each([
  ['Ligan', FOUR_SEATS, ['gold']],
  ['Aina', TEN_SEATS, ['siren']],
  ['nobody', CANCELLED, []],
])('the header is lit for %s', async (_, recap, colors) => {
  const header = (await open(await drawRecap(recap)))(planRecapGrid(recap).header);
  expect(['gold', 'siren'].filter((name) => shareOf(PALETTE[name], header) > 0.05)).toEqual(colors);
});
