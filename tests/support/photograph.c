#include "support/photograph.h"

#include "support/process.h"

#include "concentration/base/buffer.h"
#include "concentration/cards/rng.h"

#include <fcntl.h>
#include <unistd.h>

static void compress(struct photograph photograph, struct buffer *jpeg)
{
    struct buffer pixels = {0};
    buffer_format(&pixels, "P6 %d %d 255\n", photograph.width, photograph.height);
    for (int i = 0; i < photograph.width * photograph.height * 3; i++) {
        uint64_t grain = rng_scramble((uint64_t)i / 3) % (uint64_t)(photograph.grain + 1);
        buffer_add(&pixels, &(char){(char)(photograph.colour[i % 3] + grain)}, 1);
    }
    write_file(home_path("photograph.ppm"), pixels.bytes, pixels.length);
    buffer_free(&pixels);
    struct launch launch = {.program = "cjpeg",
                            .arguments =
                                format("-quality 90 -outfile %s %s", home_path("photograph"),
                                       home_path("photograph.ppm"))};
    assert_int_equal(run_launch(&launch, "").status, 0);
    int fd = open(home_path("photograph"), O_RDONLY);
    char block[4096];
    for (ssize_t count = 0; (count = read(fd, block, sizeof block)) > 0;)
        buffer_add(jpeg, block, (size_t)count);
    close(fd);
}

void photograph_write(const char *leaf, struct photograph photograph)
{
    /* The start of a JPEG, and a segment with one tag: orientation 6. */
    static const char turned[] = "\xFF\xD8\xFF\xE1\0\x22"
                                 "Exif\0\0MM\0*\0\0\0\x08"
                                 "\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
    struct buffer jpeg = {0}, file = {0};
    compress(photograph, &jpeg);
    buffer_add(&file, turned, photograph.on_its_side ? sizeof turned - 1 : 2);
    buffer_add(&file, jpeg.bytes + 2, jpeg.length - 2);
    write_file(home_write(leaf, ""), file.bytes, file.length);
    buffer_free(&jpeg);
    buffer_free(&file);
}
