// A bundle of its own, so that only a call that reads a user's file loads it.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// Among all the encodings that it knows, the detector takes short lists for rare ones, and even among
// the common ones it takes a Spanish ñ for Windows-1250's ń.
const includeEncodings = `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1251 cp1252 cp1253 cp1254
  cp1255 cp1256 koi8-r cp932 cp949 gb18030`.split(/\s+/);

/** Undefined for binary data, and for an encoding that does not exist. Under `isShared`, `given` is for guesses. */
export function decode(bytes: Buffer, given?: string, isShared?: boolean) {
  const found = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? '';
  const isSure = /^(?:ascii|utf)/i.test(found);
  const encoding = (isSure && isShared ? found : (given ?? found)).replace(/-sig$/i, '');
  if (iconv.encodingExists(encoding))
    return { text: iconv.decode(bytes, encoding), encoding, isGuess: !isSure && given === undefined };
}
