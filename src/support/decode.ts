// A bundle of its own, since loading the detector takes longer than a whole mid-game call.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// Among all the encodings that it knows, the detector takes short lists for rare ones, and even among
// the common ones it takes a Spanish ñ for Windows-1250's ń.
const includeEncodings = `utf-16 utf-16-le utf-16-be utf-32 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256
  koi8-r cp932 cp949 gb18030`.split(/\s+/);

/** Undefined for binary data, and for an encoding that does not exist. */
export function decode(bytes: Buffer, given?: string): { text: string; encoding: string } | undefined {
  const encoding = given ?? chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length }).encoding;
  if (encoding && iconv.encodingExists(encoding)) return { text: iconv.decode(bytes, encoding), encoding };
}
