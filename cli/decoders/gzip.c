/* nonet-gzip: unpacks a stream of one or more gzip members. */
#include "decoders/companion.h"

#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

/* Even one puzzle repeated packs to no less than a 400th. */
enum { MOST_GROWTH = 500, ANY_GROWTH_BYTES = 32000000, GZIP_WINDOW = 16 + MAX_WBITS };

int main(void) {
    start_companion();
    struct stat file;
    double file_size = fstat(STDIN_FILENO, &file) == 0 ? (double)file.st_size : 0;
    z_stream stream = {0};
    int status = inflateInit2(&stream, GZIP_WINDOW);
    uint64_t packed = 0;
    uint64_t unpacked = 0;
    static Bytef in[LARGEST_FRAME];
    static Bytef out[LARGEST_FRAME];
    for (bool is_dry = true; status == Z_OK || status == Z_BUF_ERROR || status == Z_STREAM_END;) {
        if (stream.avail_in == 0 && (is_dry || status == Z_STREAM_END)) {
            stream.next_in = in;
            stream.avail_in = (uInt)read_some(in, sizeof in);
            packed += stream.avail_in;
            if (stream.avail_in == 0 && status == Z_STREAM_END) {
                finish();
            }
            if (stream.avail_in == 0) {
                give_up("the gzip file is cut short");
            }
        }
        if (status == Z_STREAM_END) {
            inflateReset(&stream);
        }
        stream.next_out = out;
        stream.avail_out = sizeof out;
        status = inflate(&stream, Z_NO_FLUSH);
        is_dry = stream.avail_out > 0;
        size_t size = sizeof out - stream.avail_out;
        unpacked += size;
        if (unpacked > ANY_GROWTH_BYTES && unpacked > MOST_GROWTH * packed) {
            give_up("the gzip file unpacks to more than %d times its size", MOST_GROWTH);
        }
        if (size > 0) {
            send_frame(FRAME_TEXT, out, size, file_size > 0 ? (double)packed / file_size : 0);
        }
    }
    give_up("the gzip file is damaged: %s", stream.msg ? stream.msg : zError(status));
}
