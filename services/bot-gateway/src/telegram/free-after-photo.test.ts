import { jest } from '@jest/globals';
import { freeAfterPhoto } from './free-after-photo.ts';

test('garbage is collected after each photo, sent or not, and after no other call', async () => {
  jest.useFakeTimers();
  const collect = jest.fn();
  const transform = freeAfterPhoto(collect);
  const answer = async () => 'sent';
  expect(await transform(answer, 'sendMessage', {})).toBe('sent');
  expect(await transform(answer, 'sendPhoto', {})).toBe('sent');
  const refuse = () => Promise.reject(new Error('Cut'));
  await expect(transform(refuse, 'sendPhoto', {})).rejects.toThrow('Cut');
  expect(collect).not.toHaveBeenCalled();
  jest.runAllTimers();
  expect(collect).toHaveBeenCalledTimes(2);
});
