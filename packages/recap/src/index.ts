export { drawPicture, pictureSchema } from './draw-picture.ts';
